import type { Ruleset } from '../../../content/ruleset';
import type { Status } from '../../../content/schema/entries';
import { type Aim, type Amount, type Effect, amountOf } from '../../../content/vocabulary/effects';
import { packName } from '../names';
import { count, listOf, numberWord, signed } from '../phrases';

/** What the aims that depend on an effect's owner are called. */
export type Voice = Record<'self' | 'target' | 'others', string>;

export const PARTY_VOICE: Voice = {
  self: 'whoever did it',
  target: 'the target',
  others: 'every other monster',
};
export const MONSTER_VOICE: Voice = { self: 'itself', target: 'its victim', others: 'its allies' };

/** All that the words of a rule depend on, besides the rule. */
export interface Wording {
  ruleset: Ruleset;
  /** The floor that growing amounts are given for. */
  depth: number;
  voice: Voice;
  /** In a status, the points that its bearer has. Without them, the rule is told in general. */
  points?: number;
}

/** Whether the rule's owner is the subject of its sentence, as a monster or a status's bearer is. */
export const isSubject = ({ self }: Voice): boolean => self === MONSTER_VOICE.self;

const AIMS: Readonly<Record<Exclude<Aim, keyof Voice>, string>> = {
  hero: 'the hero',
  wizard: 'the wizard on the field',
  field: 'the hero and wizard',
  party: 'the whole party',
  monsters: 'every monster',
};

/** What the points of a status stand for, which decides how it is spoken of. */
export function pointsMean(status: Status): 'strength' | 'countdown' | 'rounds' | 'nothing' {
  const { soaks, fades, modifiers = [], triggers = [] } = status;
  const parts = [...modifiers, ...triggers.flatMap(({ effects }) => effects)];
  if (soaks || parts.some((part) => 'perPoint' in part)) return 'strength';
  if (!fades) return 'nothing';
  return triggers.some(({ on }) => on === 'expiry') ? 'countdown' : 'rounds';
}

/** An amount without its sign: "4", or "that much" where it goes by points that are not known. */
export function sizeOf(scaled: Amount, { depth, points }: Wording): string {
  const known = Math.abs(amountOf(scaled, depth, points));
  if (!scaled.perPoint || points !== undefined) return `${known}`;
  const times = Math.abs(scaled.perPoint);
  return `${known ? `${known} plus ` : ''}${times === 1 ? '' : `${times} times `}that much`;
}

function statusClause(status: Status, whom: string, size: string): string {
  const rounds = size === '1' ? '1 round' : `${size} rounds`;
  return {
    strength: `gives ${whom} ${size} ${status.name}`,
    countdown: `brings ${status.name} on ${whom} in ${rounds}`,
    rounds: `${status.name.endsWith('ed') ? 'leaves' : 'makes'} ${whom} ${status.name} for ${rounds}`,
    nothing: `makes ${whom} ${status.name}`,
  }[pointsMean(status)];
}

/** In words, so that the two numbers do not run together. */
const slots = (amount: number): string =>
  `${numberWord(amount)} level 2 slot${amount === 1 ? '' : 's'}`;

function clause(effect: Effect, whom: string, wording: Wording): string {
  const { ruleset, depth, voice } = wording;
  const suffers = isSubject(voice) && whom === voice.self;
  switch (effect.do) {
    case 'attack':
      return `attacks ${voice.target}`;
    case 'block':
      return `blocks the blow of ${voice.target}`;
    case 'spell':
      return `hits ${whom} with the spell${effect.marks ? ' and its mark' : ''}`;
    case 'damage': {
      const damage = `${sizeOf(effect, wording)} damage`;
      return suffers ? `takes ${damage}` : `deals ${damage} to ${whom}`;
    }
    case 'heal':
      return `heals ${whom} by ${sizeOf(effect, wording)}`;
    case 'wound':
      return `${suffers ? 'loses' : `wounds ${whom} by`} ${effect.percent}% of maximum HP`;
    case 'mend':
      return `heals ${whom} by ${effect.percent}% of maximum HP`;
    case 'rise':
      return `rises with ${effect.percent}% of its HP`;
    case 'status':
      return statusClause(ruleset.status(effect.status), whom, sizeOf(effect, wording));
    case 'mark':
      return `leaves ${whom} ${ruleset.marks[effect.element].name}`;
    case 'cleanse':
      return `rids ${whom} of harmful conditions`;
    case 'armour':
      return effect.amount < 0
        ? `strips up to ${-effect.amount} armour from ${whom}`
        : `gives ${whom} ${effect.amount} armour`;
    case 'learn':
      return `reveals the vulnerability and resistance of ${whom}`;
    case 'stamina':
      return `${effect.amount < 0 ? 'drains' : 'restores'} ${Math.abs(effect.amount)} stamina`;
    case 'slots':
      return effect.amount < 0
        ? `drains ${slots(-effect.amount)} from ${whom}`
        : `gives ${whom} ${slots(effect.amount)}`;
    case 'gold': {
      const gold = `${sizeOf(effect, wording)} gold`;
      if (amountOf(effect, depth, 1) >= 0) return `gives ${gold}`;
      return isSubject(voice) ? `steals ${gold} (slay it to get that back)` : `costs ${gold}`;
    }
    case 'revives':
      return `gives ${count(effect.amount, 'revive')}`;
    case 'grow':
      return `gives the hero ${signed(effect.amount)} ${effect.stat === 'health' ? 'maximum health' : effect.stat} for good`;
    case 'summon':
      return `summons ${packName(ruleset, [effect.kind])}`;
    case 'leave':
      return 'leaves the battle';
    case 'escape':
      return 'escapes from a battle at no cost';
    case 'reveal-map':
      return "reveals this floor's map";
    case 'lull-packs':
      return "puts this floor's packs to sleep";
    case 'wake-packs':
      return "wakes this floor's packs";
  }
}

/** How an aim is named for the second time running. */
function pronounFor(aim: Aim, named: string): string {
  if (aim === 'self') return named;
  return aim === 'target' && named.endsWith('monster') ? 'it' : 'them';
}

/** "gives the hero 5 ward and 2 might": a second gift to the same ones needs no verb of its own. */
const GIVING_AGAIN = /^gives (them|it|the hero) /;

/** A verb phrase with no subject: "deals 9 damage to every monster and leaves them burning". */
export function effectsText(effects: readonly Effect[], wording: Wording): string {
  const aims = { ...AIMS, ...wording.voice };
  const summoned = effects.flatMap((effect) => (effect.do === 'summon' ? [effect.kind] : []));
  let previous: Aim | undefined;
  let said = '';
  const clauses = effects
    .filter((effect) => effect.do !== 'summon')
    .map((effect) => {
      const aim = 'to' in effect ? effect.to : undefined;
      const repeated = aim === previous;
      previous = aim;
      const giving = repeated && said.startsWith('gives ');
      const whom = aim && (repeated ? pronounFor(aim, aims[aim]) : aims[aim]);
      said = clause(effect, whom ?? '', wording);
      return giving ? said.replace(GIVING_AGAIN, '') : said;
    });
  if (summoned.length > 0) clauses.push(`summons ${packName(wording.ruleset, summoned)}`);
  return listOf(clauses);
}

/** One or two words for a monster's effect, where there is no room for its rule. */
export function effectTag(ruleset: Ruleset, effect: Effect): string {
  if (effect.do === 'status') return ruleset.status(effect.status).name;
  if (effect.do === 'mark') return ruleset.marks[effect.element].name;
  if (effect.do === 'summon') return ruleset.monster(effect.kind).name;
  if (effect.do === 'mend') return 'heal';
  if (effect.do === 'gold') return 'theft';
  return effect.do === 'stamina' || effect.do === 'slots' ? 'drain' : effect.do;
}

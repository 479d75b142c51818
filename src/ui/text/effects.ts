import { monsterKind } from '../../content/monsters';
import { MARKS } from '../../content/reactions';
import { type Aim, type Effect, type StatusId, amountOf } from '../../core/effects';
import { markRule, statusRule } from './conditions';
import { capital, count, listOf, numberWord, sentence, signed } from './phrases';
import { packName } from './names';
import { STATUSES } from '../../content/statuses';

/** What the aims that depend on an effect's owner are called. */
export interface Voice {
  self: string;
  target: string;
  others: string;
}

export const PARTY_VOICE: Voice = {
  self: 'whoever did it',
  target: 'the target',
  others: 'every other monster',
};
export const MONSTER_VOICE: Voice = { self: 'itself', target: 'its victim', others: 'its allies' };

const AIMS: Readonly<Record<Exclude<Aim, keyof Voice>, string>> = {
  hero: 'the hero',
  wizard: 'the wizard on the field',
  field: 'the hero and wizard',
  party: 'the whole party',
  monsters: 'every monster',
};

const STATUS_CLAUSES: Readonly<Record<StatusId, (whom: string, amount: number) => string>> = {
  ward: (whom, amount) => `gives ${whom} ${amount} ward`,
  might: (whom, amount) => `gives ${whom} ${amount} might`,
  undying: (whom) => `makes ${whom} undying`,
  poison: (whom, amount) => `gives ${whom} ${amount} poison`,
  weak: (whom, rounds) => `makes ${whom} weak for ${count(rounds, 'round')}`,
  brittle: (whom, rounds) => `makes ${whom} brittle for ${count(rounds, 'round')}`,
  stunned: (whom, rounds) => `stuns ${whom} for ${count(rounds, 'round')}`,
  silenced: (whom, rounds) => `silences ${whom} for ${count(rounds, 'round')}`,
  snared: (whom, rounds) => `snares ${whom} for ${count(rounds, 'round')}`,
  winded: (whom) => `winds ${whom}`,
  doom: (whom, rounds) => `dooms ${whom} in ${count(rounds, 'round')}`,
};

/** In words, so that the two numbers do not run together. */
const slots = (amount: number): string =>
  `${numberWord(amount)} level 2 slot${amount === 1 ? '' : 's'}`;

function clause(effect: Effect, whom: string, depth: number): string {
  switch (effect.do) {
    case 'damage':
      return `deals ${amountOf(effect, depth)} damage to ${whom}`;
    case 'heal':
      return `heals ${whom} by ${amountOf(effect, depth)}`;
    case 'mend':
      return `heals ${whom} by ${effect.percent}% of maximum HP`;
    case 'status':
      return STATUS_CLAUSES[effect.status](whom, amountOf(effect, depth));
    case 'mark':
      return `leaves ${whom} ${MARKS[effect.element].name}`;
    case 'cleanse':
      return `rids ${whom} of harmful conditions`;
    case 'armour':
      return effect.amount < 0
        ? `strips up to ${-effect.amount} armour from ${whom}`
        : `gives ${whom} ${effect.amount} armour`;
    case 'learn':
      return `reveals the vulnerability and resistance of ${whom}`;
    case 'stamina':
      return effect.amount < 0
        ? `drains ${-effect.amount} stamina`
        : `restores ${effect.amount} stamina`;
    case 'slots':
      return effect.amount < 0
        ? `drains ${slots(-effect.amount)} from ${whom}`
        : `gives ${whom} ${slots(effect.amount)}`;
    case 'gold': {
      const gold = amountOf(effect, depth);
      return gold < 0 ? `steals ${-gold} gold (slay it to get that back)` : `gives ${gold} gold`;
    }
    case 'revives':
      return `gives ${count(effect.amount, 'revive')}`;
    case 'grow':
      return `gives the hero ${signed(effect.amount)} ${effect.stat === 'health' ? 'maximum health' : effect.stat} for good`;
    case 'summon':
      return `summons ${packName([effect.kind])}`;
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
export function effectsText(
  effects: readonly Effect[],
  depth: number,
  voice = PARTY_VOICE,
): string {
  const aims = { ...AIMS, ...voice };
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
      said = clause(effect, whom ?? '', depth);
      return giving ? said.replace(GIVING_AGAIN, '') : said;
    });
  return listOf(summoned.length > 0 ? [...clauses, `summons ${packName(summoned)}`] : clauses);
}

/** One or two words for an effect, where there is no room for its rule. */
export function effectTag(effect: Effect): string {
  if (effect.do === 'status') return STATUSES[effect.status].name;
  if (effect.do === 'mark') return MARKS[effect.element].name;
  if (effect.do === 'summon') return monsterKind(effect.kind).name;
  if (effect.do === 'mend') return 'heal';
  if (effect.do === 'gold') return 'theft';
  return effect.do === 'stamina' || effect.do === 'slots' ? 'drain' : effect.do;
}

/** What the statuses and marks that some effects name will do, so that nobody has to look them up. */
export function termsOf(effects: readonly Effect[]): string[] {
  const notes = effects.flatMap((effect) => {
    if (effect.do === 'status') return [[STATUSES[effect.status].name, statusRule(effect.status)]];
    return effect.do === 'mark' ? [[MARKS[effect.element].name, markRule(effect.element)]] : [];
  });
  return [
    ...new Set(
      notes.map(
        ([name = '', rule = '']) =>
          `${capital(name)}: ${rule.charAt(0).toLowerCase()}${rule.slice(1)}`,
      ),
    ),
  ];
}

export const effectsSentence = (effects: readonly Effect[], depth: number, voice?: Voice): string =>
  sentence(effectsText(effects, depth, voice));

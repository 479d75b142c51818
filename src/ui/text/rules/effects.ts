import { amountOf, type Aim, type Effect } from '../../../content/vocabulary/effects';
import { percentOf } from '../../../core/figure';
import { packName } from '../names';
import { count, dose, indefinite, listOf, numberWord, range, sentence } from '../phrases';
import { isNegative, quantity } from './amounts';
import { conditionText, thoseWho } from './conditions';
import { isSubject, pointsMean, type Voice, type Wording } from './wording';

type Of<Verb extends Effect['do']> = Extract<Effect, { do: Verb }>;

const AIMS: Readonly<Record<Exclude<Aim, keyof Voice>, string>> = {
  hero: 'the hero',
  wizard: 'the wizard',
  field: 'the hero and wizard',
  party: 'the whole party',
  monsters: 'every monster',
};

export const REPLACING = ' in place of any other mark';

/** An amount beyond any that a game reaches stands for all there is. */
const ALL = 99;

/** Whom an effect lands on, as its clause names them. It is `null` for the sentence's own subject. */
type Whom = string | null;

const possessive = (whom: string): string =>
  ({ it: 'its', itself: 'its own', them: 'their' })[whom] ?? `${whom}'s`;

const gives = (whom: Whom, what: string): string =>
  whom === null ? `gains ${what}` : `gives ${whom} ${what}`;

function statusClause(effect: Of<'status'>, whom: Whom, wording: Wording): string {
  const status = wording.ruleset.status(effect.status);
  const { name } = status;
  const rounds = quantity(effect, 'rounds', wording).replace(/^1 rounds/, '1 round');
  const makes = whom === null ? 'becomes' : `${status.harmful ? 'leaves' : 'makes'} ${whom}`;
  return {
    strength: gives(whom, dose(quantity(effect, name, wording))),
    countdown: `${gives(whom, name)} (due in ${rounds})`,
    rounds: `${makes} ${name} for ${rounds}`,
    nothing: `${makes} ${name}`,
  }[pointsMean(status)];
}

function attackClause({ to, share = 100 }: Of<'attack'>, whom: Whom, { move }: Wording): string {
  const victim = move && to === 'target' ? '' : ` ${whom}`;
  const force = share === 100 ? '' : ` for ${share}% damage`;
  if (move && to === 'others') return `also hits${victim}${force}`;
  return `attacks${victim}${move?.plus === 'agility' ? ' with agility' : ''}${force}`;
}

function spellClause(effect: Of<'spell'>, whom: Whom, { spell }: Wording): string {
  const { to, share = 100, marks } = effect;
  const part = share === 100 ? '' : `${share}% of `;
  if (!spell) return `hits ${whom} with ${part}the spell${marks ? ' and its mark' : ''}`;
  const shared = (roll: number): number => Math.max(1, percentOf(roll, share));
  const damage = { min: shared(spell.roll.min), max: shared(spell.roll.max) };
  return `deals ${range(damage)} damage${to === 'target' ? '' : ` to ${whom}`}`;
}

/** Whether it hurts monsters with no attack or spell, which in a technique or a spell needs saying. */
export const isDirect = (effect: Effect): boolean =>
  effect.do === 'damage' && ['target', 'others', 'monsters'].includes(effect.to);

function damageClause(effect: Of<'damage'>, whom: Whom, wording: Wording): string {
  const direct = (wording.move ?? wording.spell) && isDirect(effect);
  const damage = quantity(effect, direct ? 'direct damage' : 'damage', wording);
  if (whom === null) return `takes ${damage}`;
  const [size, equal = ''] = damage.split(/(?= equal to)/);
  return `deals ${size} to ${whom}${equal}`;
}

/** The count is in words, so that the two numbers do not run together. */
function slotsClause({ amount, level = 2 }: Of<'slots'>, whom: Whom): string {
  const size = Math.abs(amount);
  const slots = `${numberWord(size)} level ${level} slot${size === 1 ? '' : 's'}`;
  if (amount >= 0) return gives(whom, slots);
  return whom === null ? `loses ${slots}` : `drains ${slots} from ${whom}`;
}

function clause(effect: Effect, whom: Whom, wording: Wording): string {
  const { ruleset, depth, voice, move } = wording;
  const named = whom ?? (move ? 'the hero' : voice.self);
  const wielded = wording.byWizard ? "the wizard's element" : "the edge's element";
  const heals = whom === null && move ? 'heals' : `heals ${named} by`;
  switch (effect.do) {
    case 'attack':
      return attackClause(effect, named, wording);
    case 'block':
      return `blocks ${possessive(voice.target)} blow`;
    case 'spell':
      return spellClause(effect, named, wording);
    case 'damage':
      return damageClause(effect, whom, wording);
    case 'heal':
      return `${heals} ${quantity(effect, '', wording)}${effect.fresh ? " (this battle's wounds only)" : ''}`;
    case 'wound':
      return `${whom === null ? 'loses' : `wounds ${whom} by`} ${effect.percent}% of maximum HP`;
    case 'mend':
      return `${heals} ${effect.percent}% of maximum HP`;
    case 'rise':
      return `rises with ${effect.percent}% of maximum HP`;
    case 'status':
      return statusClause(effect, whom, wording);
    case 'clear': {
      const { name } = ruleset.status(effect.status);
      return whom === null ? `spends all ${name}` : `removes ${possessive(whom)} ${name}`;
    }
    case 'cleanse':
      return whom === null ? 'sheds harmful statuses' : `rids ${whom} of harmful statuses`;
    case 'mark':
      // A status or a monster marks at a time that the player has not chosen.
      return `leaves ${named} ${ruleset.marks[effect.element].name}${isSubject(voice) ? REPLACING : ''}`;
    case 'unmark':
      return `removes ${possessive(named)} mark`;
    case 'spread': {
      const whose = possessive(voice.target);
      if (!effect.status) return `copies ${whose} mark to ${named}`;
      return `brings ${named} up to ${whose} ${ruleset.status(effect.status).name}`;
    }
    case 'kindle':
      return `marks ${named} with ${effect.element ?? wielded} (or sets off a level ${effect.level} reaction)`;
    case 'imbue':
      return `gives the blade ${effect.element ? `${indefinite(effect.element)} edge` : 'an edge of that element'}`;
    case 'taunt':
      return `draws ${possessive(named)} blow to the hero`;
    case 'soften':
      return amountOf(effect, depth) >= ALL
        ? `cuts ${possessive(named)} base blow to 1 this round`
        : `cuts ${possessive(named)} base blow by ${quantity(effect, '', wording)}`;
    case 'armour':
      return effect.amount < 0
        ? `strips ${-effect.amount} of ${possessive(named)} armour`
        : gives(whom, `${effect.amount} armour`);
    case 'learn':
      return `reveals ${possessive(named)} vulnerability and resistance`;
    case 'slots':
      return slotsClause(effect, whom);
    case 'stamina': {
      const all = Math.abs(amountOf(effect, depth)) >= ALL;
      const verb = !isNegative(effect, wording) ? 'restores' : move ? 'spends' : 'drains';
      const whose = verb === 'restores' && isSubject(wording.voice) ? ' to the hero' : '';
      return `${verb} ${all ? 'all stamina' : quantity(effect, 'stamina', wording)}${whose}`;
    }
    case 'rest':
      return `rests, which restores ${effect.amount} stamina`;
    case 'foresee':
      return `shows the hero's next d${ruleset.heroes.moves.attack.roll.max}`;
    case 'encore':
      if (effect.turn === 'hero' && move) return 'acts again';
      return `gives the ${effect.turn} an extra turn`;
    case 'gold': {
      const gold = quantity(effect, 'gold', wording);
      if (!isNegative(effect, wording)) return `${move ? 'gains' : 'gives'} ${gold}`;
      if (isSubject(voice)) return `steals ${gold} (back if you slay it in this battle)`;
      return `${move ? 'spends' : 'costs'} ${gold}`;
    }
    case 'item':
      return `gives ${indefinite(ruleset.item(effect.item).name.toLowerCase())}`;
    case 'revives':
      return `gives ${count(effect.amount, 'revive')}`;
    case 'grow': {
      const { stat, amount } = effect;
      const limit = stat === 'health' || stat === 'stamina' ? 'maximum ' : '';
      const change = amount < 0 ? `costs the hero ${-amount}` : `gives the hero +${amount}`;
      return `${change} ${limit}${stat} for good`;
    }
    case 'summon':
      return `summons ${packName(ruleset, [effect.kind])}`;
    case 'leave':
      return 'leaves the battle';
    case 'escape':
      return 'escapes from a battle at no cost';
    case 'alarm':
      return `${effect.amount < 0 ? 'lowers' : 'raises'} the alarm by ${Math.abs(effect.amount)}`;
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
  if (aim === 'self' || aim === 'wizard') return named;
  return aim === 'target' && /(monster|target)$/.test(named) ? 'it' : 'them';
}

/** Neighbours that are alike by some measure, in their order. */
function runsOf<Part>(parts: readonly Part[], by: (part: Part) => unknown): [Part, ...Part[]][] {
  const runs: [Part, ...Part[]][] = [];
  for (const part of parts) {
    const run = runs.at(-1);
    if (run && JSON.stringify(by(run[0])) === JSON.stringify(by(part))) run.push(part);
    else runs.push([part]);
  }
  return runs;
}

/** A spell's mark is told as an effect of its own, once, after the hits that leave it. */
function withMarks(effects: readonly Effect[], { spell }: Wording): Effect[] {
  return runsOf(effects, (effect) => effect).flatMap((run): Effect[] => {
    const [hit] = run;
    if (!spell || hit.do !== 'spell' || !hit.marks) return run;
    return [...run, { do: 'mark', to: hit.to, element: spell.element }];
  });
}

/** Whom an effect is for, even one that has no aim to choose. */
function aimOf(effect: Effect): Aim | undefined {
  if (effect.do === 'encore') return effect.turn;
  if (effect.do === 'grow') return 'hero';
  return 'to' in effect ? effect.to : undefined;
}

/** "gives the hero 5 ward and 2 might": the same verb for the same ones is not said again. */
const AGAIN =
  /^(gains|becomes|(?:gives|leaves|makes) (?:them|it|the (?:hero|wizard|caster))|gives(?= an? | \d)) /;

/** "attacks twice", "deals 2-6 damage 3 times". */
function repeated(said: string, times: number): string {
  if (times === 1) return said;
  const often = times === 2 ? 'twice' : `${times} times`;
  return /^attacks( for|$)/.test(said)
    ? said.replace('attacks', `$& ${often}`)
    : `${said} ${often}`;
}

/** A comma keeps the last "and" apart from one inside a clause. */
function joinClauses(clauses: readonly string[]): string {
  const tangled = clauses.length > 1 && clauses.some((it) => / and |^also /.test(it));
  return tangled ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}` : listOf(clauses);
}

function clausesText(effects: readonly Effect[], wording: Wording, narrowed = {}): string {
  const { voice, move, spell } = wording;
  const aims = { ...AIMS, ...voice, ...narrowed };
  const subject: Aim | false = move ? 'hero' : isSubject(voice) && 'self';
  const summoned = effects.flatMap((effect) => (effect.do === 'summon' ? [effect.kind] : []));
  const others = withMarks(effects, wording).filter((effect) => effect.do !== 'summon');
  const clauses: string[] = [];
  let previous: Aim | undefined;
  for (const [effect, ...more] of runsOf(others, (it) => it)) {
    const aim = aimOf(effect);
    const same = aim === previous;
    const name = aim && (same ? pronounFor(aim, aims[aim]) : aims[aim]);
    const said = repeated(
      clause(effect, aim === subject ? null : (name ?? ''), wording),
      more.length + 1,
    );
    const verb = same && AGAIN.test(said) && said.slice(0, said.indexOf(' '));
    const joins = verb && clauses.at(-1)?.startsWith(verb) && !clauses.at(-1)?.includes('equal to');
    clauses.push(joins ? `${clauses.pop()} and ${said.replace(AGAIN, '')}` : said);
    // The target of an ability's own hit goes without saying, so no pronoun can stand for it yet.
    const isHit = effect.do === 'attack' ? move : effect.do === 'spell' && spell;
    previous = isHit && aim === 'target' ? undefined : effect.do === 'block' ? 'target' : aim;
  }
  if (summoned.length > 0) clauses.push(`summons ${packName(wording.ruleset, summoned)}`);
  return joinClauses(clauses);
}

/** Among several monsters each is the target in its turn, so a condition on it picks some of them. */
function narrowedAims(effect: Effect, wording: Wording): Partial<Record<Aim, string>> | undefined {
  const aim = aimOf(effect);
  if (!effect.when || effect.do === 'spread' || (aim !== 'monsters' && aim !== 'others'))
    return undefined;
  const whom = thoseWho({ ...AIMS, ...wording.voice }[aim], effect.when, wording);
  return whom ? { [aim]: whom } : undefined;
}

/** One phrase for the effects that always apply, and one for each run that shares a condition. */
function phrasesOf(effects: readonly Effect[], wording: Wording): string[] {
  return runsOf(effects, (it) => [it.when, narrowedAims(it, wording)]).map((run) => {
    const [{ when }, narrowed] = [run[0], narrowedAims(run[0], wording)];
    const proviso = when && !narrowed ? `${conditionText(when, wording)}, ` : '';
    return `${proviso}${clausesText(run, wording, narrowed)}`;
  });
}

/** A verb phrase with no subject: "deals 9 damage to every monster and leaves them burning". */
export const effectsText = (effects: readonly Effect[], wording: Wording): string =>
  phrasesOf(effects, wording).join('; ');

export const effectSentences = (effects: readonly Effect[], wording: Wording): string[] =>
  phrasesOf(effects, wording).map(sentence);

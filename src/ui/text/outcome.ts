import type { Action } from '../../core/actions';
import type { Range } from '../../core/dice';
import type { Change, Preview } from '../../game/previews';
import type { Shown } from '../../game/shown';
import type { BattleView } from '../../game/views';
import { joined, plainText, span, type Text } from '../widgets/text';
import { isAlly, isElement, living, partyOf, unitName, unitSpan } from './names';
import { BECOMES_REST } from './odds';
import { percent, range } from './phrases';
import { swapStatuses } from './rules/swap';
import { pointsMean } from './rules/wording';
import { summonsClauses } from './summons';

/* What an action would do at once, as short clauses with the weightiest first. */

const chanceNote = (chance: number): string =>
  percent(chance) === '100%' ? '' : ` ${percent(chance)}`;

/** Whether a resistance that has not been checked could spare one of those that it would slay. */
const maySpare = (view: Shown, { uncertain, changes }: Preview): boolean =>
  uncertain &&
  view.scene === 'battle' &&
  view.monsters.some(
    ({ id, resistance }) =>
      resistance === null && changes.some(({ unit, kind }) => unit === id && kind === 'slain'),
  );

function killText(chance: number, doubted: boolean): Text {
  const words = doubted && !chanceNote(chance) ? 'should kill' : `kills ${percent(chance)}`;
  return span(words, chance >= 0.5 ? 'good' : undefined);
}

/** "2-12 kills 33%", or "2-12 damage". */
const hitText = (damage: Range, killChance: number, doubted: boolean): Text => [
  `${range(damage)} `,
  percent(killChance) === '0%' ? 'damage' : killText(killChance, doubted),
];

const HELD = span('wasted: it holds', 'warn');

/** Whether a hit lands on a monster that this round can take no lower. */
const isHeld = (view: Shown, { unit }: Change): boolean =>
  view.scene === 'battle' &&
  view.monsters.some(({ id, hp, holdsAt }) => id === unit && hp === holdsAt);

/** Its range over every roll, those that leave it out included. */
const overall = ({ amount, chance }: Change): Range =>
  chanceNote(chance) ? { min: 0, max: amount.max } : amount;

export const NEW_PHASE = 'new phase';

/** A phase changes the whole battle, so it is told straight after the damage that starts it. */
const phaseClauses = (changes: readonly Change[]): Text[] =>
  changes
    .filter(({ kind }) => kind === 'phase')
    .map(({ chance }) => span(`${NEW_PHASE}${chanceNote(chance)}`, 'warn'));

function statusWords(view: Shown, change: Change): Text {
  const { unit, name: id, amount } = change;
  const status = view.ruleset.status(id);
  if (status.foretells) return '';
  if (amount.max < 0) return span(`${isAlly(unit) ? 'spends' : 'loses'} ${status.name}`, 'dim');
  // A new phase that only some rolls start can take more than the move gives.
  const gain = amount.min < 0 ? `up to +${amount.max}` : `+${range(amount)}`;
  const size = pointsMean(status) === 'strength' ? `${gain} ` : '';
  return span(`${size}${status.name}`, status.harmful ? 'warn' : 'info');
}

/** Damage and kills are told together, by `hitText`, and a phase by `phaseClauses`. */
function changeWords(view: Shown, change: Change): Text {
  const { unit, kind, name, amount } = change;
  switch (kind) {
    case 'damage':
    case 'slain':
    case 'phase':
      return '';
    case 'stripped':
      return span(
        `${amount.max < 0 ? 'loses' : 'may lose'} ${view.ruleset.status(name).name}`,
        'warn',
      );
    case 'rose':
      return span(isAlly(unit) ? 'rises again' : 'but it rises', 'warn');
    case 'stopped':
      return span('stops its move', 'good');
    case 'block':
      // A second block in one round takes the place of the first.
      return `blocks ${range(amount)}${view.scene === 'battle' && view.block ? ' instead' : ''}`;
    case 'softened':
      return `cuts base blow by ${range(amount)}`;
    case 'armour':
      return amount.min < 0 ? `strips ${-amount.min} armour` : '';
    case 'encore':
      return span(name === 'hero' ? 'acts again' : 'wizard acts twice', 'good');
    case 'taunted':
      return 'draws its blow';
    case 'healed':
      return amount.max > 0
        ? span(`heals ${unit === 'hero' ? '' : `${unitName(view, unit)} `}${range(amount)}`, 'good')
        : '';
    case 'stamina':
      if (amount.min < 0) return span(`spends ${-amount.min} more stamina`, 'stamina');
      return amount.max > 0 ? span(`+${range(amount)} stamina`, 'stamina') : '';
    case 'marked':
      return isElement(name) ? span(view.ruleset.marks[name].name, name) : '';
    case 'status':
      return statusWords(view, change);
  }
}

const WEIGHTIEST: readonly string[] = [
  'rose',
  'stopped',
  'block',
  'softened',
  'taunted',
  'encore',
  'stripped',
];

/** What several suffer alike is said once. What is sure to befall a survivor needs no chance. */
function changeClauses(view: Shown, changes: readonly Change[], wordsOf = changeWords): Text[] {
  const death = (unit: string): number =>
    changes.find((it) => it.unit === unit && it.kind === 'slain')?.chance ?? 0;
  const weight = (it: Change): number => Number(WEIGHTIEST.includes(it.kind));
  const clauses = changes
    .filter(({ unit }) => chanceNote(death(unit)) !== '')
    .toSorted((a, b) => weight(b) - weight(a))
    .map(
      (change) =>
        [
          wordsOf(view, change),
          chanceNote(change.chance + death(change.unit)) && chanceNote(change.chance),
        ] as const,
    )
    .filter(([words]) => words !== '');
  return [...new Map(clauses.map((clause) => [plainText(clause), clause])).values()];
}

/** Where nobody is named, a monster's boon or loss would pass for the party's. */
function sidedWords(view: Shown, change: Change): Text {
  const { kind, unit, name, amount } = change;
  const unclear = kind === 'status' && (amount.max < 0 || !view.ruleset.status(name).harmful);
  const words = changeWords(view, change);
  if (kind === 'stripped') return span(`party ${plainText(words)}`, 'warn');
  return unclear && !isAlly(unit) ? span(`foe: ${plainText(words)}`, 'warn') : words;
}

/**
 * Whether a status needs its bearer's name: another gets a different dose of it, or it would pass
 * for the newcomer's in the row of a swap.
 */
function needsBearer(view: Shown, action: Action, all: readonly Change[], change: Change): boolean {
  const { kind, name, unit } = change;
  if (kind !== 'status' || changeWords(view, change) === '') return false;
  const { harmful } = view.ruleset.status(name);
  const alike = all.filter(
    (it) => it.kind === kind && it.name === name && (harmful || isAlly(it.unit) === isAlly(unit)),
  );
  if (new Set(alike.map((it) => plainText(changeWords(view, it)))).size > 1) return true;
  return action.type === 'swap' && isAlly(unit) && alike.every((it) => it.unit !== action.wizard);
}

/** What an action does to one unit. */
export function outcomeOn(view: Shown, action: Action, unit: string): Text[] {
  const odds = view.odds.preview(action);
  if (!odds) return [];
  const own = odds.changes.filter((it) => it.unit === unit);
  const doubted = maySpare(view, { ...odds, changes: own });
  const hit = own.find(({ kind }) => kind === 'damage');
  const killChance = own.find(({ kind }) => kind === 'slain')?.chance ?? 0;
  const phase = phaseClauses(own);
  // A menu's row may have room only for the phase, so the monster's card tells its price too.
  const price = odds.changes.filter(({ kind }) => phase.length > 0 && kind === 'stripped');
  const others = [
    ...phase,
    ...changeClauses(view, price, sidedWords),
    ...summonsClauses(view, action, { ...odds, changes: own }),
    ...changeClauses(view, own),
  ];
  if (hit && isHeld(view, hit)) return [HELD, ...others];
  return hit ? [hitText(overall(hit), killChance, doubted), ...others] : others;
}

function damageClauses(view: Shown, action: Action, odds: Preview): Text[] {
  const { changes, total, kills, anyKillChance } = odds;
  const [first, second] = changes.filter(({ kind, unit }) => kind === 'damage' && !isAlly(unit));
  if (!first) return action.type === 'hero-attack' ? [span('no damage', 'dim')] : [];
  if (!second && isHeld(view, first)) return [HELD];
  const aimed = 'target' in action && action.target === first.unit;
  const alone = view.scene === 'battle' && living(view.monsters).length === 1;
  const doubted = maySpare(view, odds);
  if (!second && (aimed || alone)) return [hitText(total, anyKillChance, doubted)];
  const slain =
    kills.min > 0
      ? span(`${range(kills)} ${doubted ? 'should die' : kills.max > 1 ? 'die' : 'dies'}`, 'good')
      : killText(anyKillChance, doubted);
  return [`${range(total)} in all`, ...(kills.max > 0 ? [slain] : [])];
}

/** What follows every swap is in its rule, and would crowd out what tells one swap from another. */
const isRoutine = ({ ruleset }: Shown, { type }: Action, { kind, name }: Change): boolean =>
  type === 'swap' && (kind === 'encore' || swapStatuses(ruleset).includes(name));

/** All that a legal action does, with whatever it sets off. */
export function outcomeOf(view: Shown, action: Action): Text[] {
  const odds = view.odds.preview(action);
  if (!odds) return [];
  if (odds.becomesRest)
    return [
      BECOMES_REST,
      ...damageClauses(view, { type: 'skip' }, odds),
      ...phaseClauses(odds.changes),
    ];
  const wounds = odds.changes.filter(
    (it) => it.kind === 'damage' && isAlly(it.unit) && it.amount.max > 0,
  );
  const hits = damageClauses(view, action, odds);
  // A move that also blocks or shields is far from wasted, so that word must not lead its row.
  const trails =
    hits.includes(HELD) &&
    odds.changes.some(
      ({ kind, unit, amount }) =>
        kind === 'block' || (kind === 'status' && isAlly(unit) && amount.max > 0),
    );
  const told = odds.changes.filter((it) => !isRoutine(view, action, it));
  return [
    ...(trails ? [] : hits),
    ...phaseClauses(odds.changes),
    ...summonsClauses(view, action, odds),
    ...changeClauses(view, told, (_, change) =>
      needsBearer(view, action, told, change)
        ? [unitSpan(view, change.unit), ' ', changeWords(view, change)]
        : sidedWords(view, change),
    ),
    ...(trails ? hits : []),
    ...odds.reactions.map((id) => span(view.ruleset.reaction(id).name, 'magic')),
    ...wounds.map((it) => [unitSpan(view, it.unit), ` loses ${range(overall(it))}`]),
    ...(odds.expected ? [span('expected', 'danger')] : []),
    ...(odds.uncertain ? [span('unchecked', 'warn')] : []),
  ];
}

/** The same unit by unit: "Jackal: 2-12 kills 33%, burning." */
export function outcomeLines(view: Shown<BattleView>, action: Action): Text[] {
  return [...view.monsters, ...partyOf(view)].flatMap(({ id }) => {
    const clauses = outcomeOn(view, action, id);
    return clauses.length > 0 ? [[unitSpan(view, id), ': ', joined(clauses, ', '), '.']] : [];
  });
}

/** Why the figures of an action may be off. */
export function doubtText(view: Shown<BattleView>, action: Action): string {
  if (!view.odds.preview(action)?.uncertain) return '';
  const { blindVulnerability } = view.ruleset.battles[view.rules];
  return `unchecked: may do ${blindVulnerability ? 'double or half' : 'half'}`;
}

import { get, type Entity, type World } from '../../components/world';
import type { Reckoning } from '../../components/world/tracer';
import type { DamageEvent } from '../../core/events';
import { total, type Term } from '../../core/figure';
import { affinityInDoubt } from '../../systems/weaknesses';

/** What the rules call these two terms, and what the player does. */
const AFFINITIES = new Map([
  ['vulnerable', 'fear'],
  ['resisted', 'resistance'],
]);

const signed = (amount: number): string => `${amount < 0 ? '-' : '+'} ${Math.abs(amount)}`;

/** In the order that `total` applies them. */
function termsText(terms: readonly Term[]): string {
  const named = terms.map((it) => ({ ...it, source: AFFINITIES.get(it.source) ?? it.source }));
  const adds = named.flatMap(({ add, source }) => (add ? ` ${signed(add)} ${source}` : []));
  const percents = named.flatMap(({ percent, source }) =>
    percent ? ` ${signed(percent)}% ${source}` : [],
  );
  return [...adds, percents.length > 0 ? ', then' : '', ...percents].join('');
}

function titleOf(world: World, { what, by, to }: Reckoning): string {
  const named = (word: string, unit?: Entity): string =>
    unit === undefined ? '' : ` ${word} ${get(world.components.Identity, unit).name}`;
  return `${what}${named('by', by)}${named('to', to)}:`;
}

function baseText({ from, roll, figure: { base } }: Reckoning): string {
  if (roll) return `${base} on a roll of ${roll.min}-${roll.max}`;
  return /^d\d/.test(from) ? `${base} on the ${from}` : `${base} ${from}`;
}

/** `Damage to Imp: 15 attack - 6 armour = 9` */
export function sumText(world: World, sum: Reckoning): string {
  const { figure, result = total(figure) } = sum;
  const raised = total(figure) > total({ ...figure, least: -Infinity });
  const least = raised ? `, but at least ${result}` : '';
  return `${titleOf(world, sum)} ${baseText(sum)}${termsText(figure.terms)}${least} = ${result}`;
}

/** Beside the damage, the roll of such a spell would tell whether it had been doubled or halved. */
export function tellsOfWeakness(world: World, { element, to }: Reckoning): boolean {
  return element !== undefined && to !== undefined && affinityInDoubt(world, to, element);
}

/** A spell's sum without its roll, and without a weakness that the player does not know of. */
export function veiledText(world: World, sum: Reckoning): string {
  const { roll, figure } = sum;
  const inDoubt = tellsOfWeakness(world, sum);
  const known = figure.terms.filter(({ source }) => !(inDoubt && AFFINITIES.has(source)));
  const base = `a secret roll of ${roll?.min}-${roll?.max}`;
  const doubt = inDoubt ? ', and any unchecked fear or resistance' : '';
  return `${titleOf(world, sum)} ${base}${termsText(known)}${doubt} = ${total(figure)}`;
}

/** What a block, a ward and a boss's holding took off a hit, if any did. */
export function defenceOf(world: World, hit: DamageEvent): Reckoning | undefined {
  const { target, amount, blocked = 0, warded = 0, held = 0 } = hit;
  if (blocked + warded + held === 0) return undefined;
  const terms = [
    { source: 'block', add: -blocked },
    { source: 'ward', add: -warded },
    { source: 'holding', add: -held },
  ];
  const figure = { base: amount + blocked + warded + held, terms };
  return { what: 'Damage', to: world.byId.get(target), from: 'incoming', figure };
}

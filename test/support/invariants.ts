import { idIn } from '../../src/content/forms';
import type { Frame } from '../../src/game/types';

/** What is wrong with a frame, by the rules that hold in every mode at every step. */
export function faultsOf({ view, actions, outcome, seat, events }: Frame) {
  const faults: string[] = [];
  const demand = (holds: boolean, rule: string) => holds || faults.push(rule);
  const count = (value: number, max = Infinity) =>
    Number.isInteger(value) && value >= 0 && value <= max;

  const waysOn = actions.filter(({ type }) => type !== 'abandon' && type !== 'forfeit');
  demand(outcome === null ? waysOn.length > 0 : actions.length === 0, 'a way on, or an outcome');
  demand((seat === null) === (outcome !== null), 'a seat until the end');
  if (view.scene === 'map') {
    const goesOn = actions.some(({ type }) => type === 'explore' || type === 'descend');
    demand(goesOn || outcome !== null, 'somewhere to explore, or a way down');
  }

  const wizards = 'wizards' in view ? view.wizards : [];
  const hero = 'hero' in view ? [view.hero] : [];
  for (const unit of [...hero, ...wizards, ...('monsters' in view ? view.monsters : [])]) {
    demand(count(unit.hp, unit.maxHp), `HP in range for ${unit.id}`);
    demand(
      Object.values(unit.statuses).every((amount) => count(amount - 1)),
      `statuses above 0 for ${unit.id}`,
    );
  }
  for (const { id, slots, level } of wizards) {
    demand(count(slots[2]) && count(slots[3]) && count(level - 1, 4), `slots and level for ${id}`);
  }
  for (const { stamina, maxStamina } of hero)
    demand(count(stamina, maxStamina), 'stamina in range');
  for (const { techniques = [] } of hero)
    demand(new Set(techniques.map(idIn)).size === techniques.length, 'no technique twice');
  if (view.scene === 'draft')
    demand(new Set(view.choices).size === view.choices.length, 'no choice twice');
  for (const { stamina } of 'heroes' in view ? view.heroes : [])
    demand(count(stamina), 'stamina of 0 or more');
  if ('gold' in view) {
    const stock = Object.values(view.items).map((carried) => carried - 1);
    demand(
      [view.gold, view.revives, ...stock].every((value) => count(value)),
      'no debts',
    );
  }
  for (const event of events)
    if (event.type === 'damage') demand(count(event.amount), 'whole damage');
  return faults;
}

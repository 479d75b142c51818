import type { GameEvent } from '../../../core/events';
import type { Shown } from '../../../game/shown';
import type { BattleView, HeroView, MonsterView, View, WizardView } from '../../../game/views';

type Unit = HeroView | WizardView | MonsterView;

export function unitsOf(view: BattleView): Unit[] {
  return [...(view.mode === 'descent' ? [view.hero] : []), ...view.wizards, ...view.monsters];
}

/**
 * The battle as it looked partway through a step: the view before it, with the events so far.
 * This is also the only picture of a battle's end, since by then the frame shows the next scene.
 * `after` supplies the monsters that were summoned meanwhile.
 */
export function unfold(
  before: Shown<BattleView>,
  events: readonly GameEvent[],
  after?: BattleView,
): Shown<BattleView> {
  const view: Shown<BattleView> = {
    ...before,
    ...(before.mode === 'descent' && { hero: { ...before.hero } }),
    wizards: before.wizards.map((wizard) => ({ ...wizard })),
    monsters: before.monsters.map((monster) => ({ ...monster })),
  };
  for (const event of events) apply(view, event, after);
  return view;
}

/** The end of a Descent's battle, with the party as it came out: levelled, paid and cured. */
export function withSpoils(end: Shown<BattleView>, next: View): Shown<BattleView> {
  if (end.mode !== 'descent' || !('hero' in next)) return end;
  const { hero, gold, revives } = next;
  const wizards = next.wizards.map((wizard) => ({
    ...wizard,
    deployed: end.wizards.some(({ id, deployed }) => deployed && id === wizard.id),
  }));
  return { ...end, hero, wizards, gold, revives };
}

function apply(view: BattleView, event: GameEvent, after: BattleView | undefined): void {
  const change = (id: string, changes: Partial<Unit>): void => {
    Object.assign(unitsOf(view).find((unit) => unit.id === id) ?? {}, changes);
  };
  switch (event.type) {
    case 'damage':
      return change(event.target, { hp: event.hp });
    case 'healed':
    case 'rose':
      return change(event.unit, { hp: event.hp });
    case 'revived':
      return change(event.wizard, { hp: event.hp });
    case 'left':
      return change(event.unit, { hp: 0, gone: true });
    case 'marked':
      return change(event.unit, { mark: event.element });
    case 'reaction':
      return change(event.target, { mark: null });
    case 'swapped':
      change(event.from, { deployed: false });
      return change(event.wizard, { deployed: true });
    case 'deployed':
      return change(event.wizard, { deployed: true });
    case 'summoned':
      view.monsters.push(
        ...(after?.monsters ?? [])
          .filter(({ id }) => id === event.monster.id)
          .map((m) => ({ ...m })),
      );
      return;
    default:
      return;
  }
}

import type { Ruleset } from '../../content/ruleset';
import { levelOf } from '../../content/schema/entries';
import type { Action } from '../../core/actions';
import { eventsOf, type BattleResult, type GameEvent } from '../../core/events';
import type { Thing } from '../../mods/format';
import { playFrom, type Showcase } from '../../mods/showcase';
import { makeBot } from '../registry';

/* One go at a mod's thing, from its showcase. */

/** An ordinary battle takes about twenty. */
const MOST_STEPS = 200;

export interface Rehearsal {
  /** `null` for a battle that had not ended. */
  result: BattleResult | null;
  rounds: number;
  /** Whether an ability was used or a relic fired, and `null` for what does neither. */
  used: boolean | null;
}

function isUseOf(ruleset: Ruleset, { kind, id }: Thing, action: Action): boolean {
  if (action.type === 'technique') return kind === 'techniques' && action.technique === id;
  if (action.type === 'use') return kind === 'items' && action.item === id;
  if (action.type !== 'cast' || kind !== 'spells') return false;
  const spell = ruleset.spell(id);
  return action.wizard === spell.element && action.spell === levelOf(spell);
}

/** The expert fights the battle, but uses the thing at the first chance. */
export function rehearseBattle(start: Showcase, ruleset: Ruleset, thing: Thing): Rehearsal {
  const game = playFrom(start, ruleset);
  const expert = makeBot('descent', 'expert', { seed: game.setup.seed });
  const caster = thing.kind === 'spells' && ruleset.spell(thing.id).element;
  const events: GameEvent[] = [...game.frame().events];
  let used = false;
  for (let frame = game.frame(); !frame.outcome && frame.step < MOST_STEPS; frame = game.frame()) {
    const actions: Action[] = used ? [] : frame.actions;
    const use = actions.find((it) => isUseOf(ruleset, thing, it));
    if (frame.view.scene === 'map' && !use) break;
    const call = actions.find((it) => it.type === 'deploy' && it.wizard === caster);
    game.submit(use ?? call ?? expert(game));
    events.push(...game.frame().events);
    used ||= use !== undefined;
  }
  const fired = eventsOf(events, 'relic-fired').some(({ relic }) => relic === thing.id);
  const isAbility = ['techniques', 'spells', 'items'].includes(thing.kind);
  return {
    result: eventsOf(events, 'battle-ended')[0]?.result ?? null,
    rounds: eventsOf(events, 'round-began').at(-1)?.round ?? 1,
    used: isAbility ? used : (thing.kind === 'relics' && fired) || null,
  };
}

/** Takes each option that is open, from the same start, and returns how many there were. */
export function rehearseEvent(start: Showcase, ruleset: Ruleset): number {
  const answers = playFrom(start, ruleset)
    .frame()
    .actions.filter(({ type }) => type === 'answer');
  return answers.filter((answer) => playFrom(start, ruleset).submit(answer).accepted).length;
}

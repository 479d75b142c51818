import { type AnyStateMachine, StateMachine } from 'xstate';
import { mapTable } from '../../core/records';
import type { WorldContext } from '../../machines/events';
import { TurnTracer } from './tracer';

type Guard = (args: { context: WorldContext; event: object }, params: unknown) => boolean;

const traced = new WeakMap<AnyStateMachine, AnyStateMachine>();

function reporting(guard: Guard, name: string): Guard {
  return (args, params) => {
    const { tracer } = args.context.world;
    if (!(tracer instanceof TurnTracer)) return guard(args, params);
    return tracer.tryGuard(name, args.event, (event) => guard({ ...args, event }, params));
  };
}

/**
 * xstate reports only the transition that was taken. This is the same machine, children included,
 * with each guard wrapped so that it reports to the world's tracer.
 */
export function withTracedGuards(machine: AnyStateMachine): AnyStateMachine {
  const { guards, actors } = machine.implementations;
  const result =
    traced.get(machine) ??
    machine.provide({
      guards: mapTable(guards as Record<string, Guard>, reporting),
      actors: mapTable(actors, (logic) =>
        logic instanceof StateMachine ? withTracedGuards(logic) : logic,
      ),
    });
  traced.set(machine, result);
  return result;
}

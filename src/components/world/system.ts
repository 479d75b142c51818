import type { World } from '.';

type System<Args extends unknown[], Result> = (world: World, ...args: Args) => Result;

/**
 * A system is a plain function of the world. This gives one a name and a file in the inspector, and
 * changes nothing else. What any other function does is put down to the system that called it.
 */
export const systemsIn =
  (file: string) =>
  <Args extends unknown[], Result>(name: string, run: System<Args, Result>): System<Args, Result> =>
  (world, ...args) => {
    world.tracer?.enter(name, file);
    const result = run(world, ...args);
    world.tracer?.leave();
    return result;
  };

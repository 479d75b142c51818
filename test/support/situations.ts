import { makeBot } from '../../src/bots/registry';
import type { Snapshot } from '../../src/components/world/stored';
import type { Action } from '../../src/core/actions';
import { restoreGame, startGame } from '../../src/game/game';
import type { Frame } from '../../src/game/types';
import { sealLine } from '../../src/storage/journal/checksum';
import { headerOf } from '../../src/storage/journal/encoder';
import { JournalWriter } from '../../src/storage/journal/writer';
import { Recorder } from '../../src/storage/recorder';
import { RunSession } from '../../src/storage/session';
import { rulesFor, type Variant } from './rules';
import { setupOf } from './runs';
import { Table } from './table';

/** Whether the step from one frame to the next starts in a situation. */
type Test = (frame: Frame, next: Frame) => boolean;

const scene = (name: string) => (frame: Frame) => frame.view.scene === name;
const phase = (name: string) => (frame: Frame) => frame.view.phase === name;
const rules = (name: string) => (frame: Frame) => frame.view.rules === name && frame.view.round > 1;
const drafting = (kind: string) => (frame: Frame) => frame.view.kind === kind;
const before = (type: string) => (_: Frame, next: Frame) =>
  next.events.some((event) => event.type === type);
const beforeThe = (outcome: string) => (_: Frame, next: Frame) => next.outcome === outcome;

const SITUATIONS: Record<Variant, Record<string, Test>> = {
  duel: {
    'first seat': ({ seat }) => seat === 'a',
    'half-chosen round': ({ seat }) => seat === 'b',
    'last round': before('run-ended'),
  },
  campaign: {
    briefing: phase('deploy'),
    battle: rules('campaign'),
    'level-up': before('level-up'),
    fall: phase('fall'),
    boss: rules('campaign-boss'),
    victory: beforeThe('won'),
    defeat: beforeThe('lost'),
  },
  descent: {
    'hero choice': scene('hero-choice'),
    map: ({ view }) => view.scene === 'map' && view.things.length > 3,
    'deep map': ({ view }) => view.scene === 'map' && view.wizards.length === 4,
    stairs: (frame, next) => frame.step > 0 && before('floor-entered')(frame, next),
    battle: rules('pack'),
    reaction: before('reaction'),
    'level-up': before('level-up'),
    fall: phase('fall'),
    boss: rules('lair'),
    'last stand': rules('last-stand'),
    relic: scene('relic-choice'),
    shop: scene('shop'),
    camp: scene('camp'),
    challenge: scene('challenge'),
    rival: scene('duel'),
    victory: beforeThe('won'),
    defeat: beforeThe('lost'),
  },
  standard: {
    muster: scene('muster'),
    'hero choice': scene('hero-choice'),
    deployment: phase('deploy'),
    battle: rules('pack'),
    boss: rules('lair'),
    'technique draft': drafting('technique'),
    'spell draft': drafting('spell'),
    level: drafting('level'),
    relic: scene('relic-choice'),
    map: ({ view }) => view.scene === 'map' && view.depth > 1,
    stairs: scene('stairs'),
    tale: scene('tale'),
    reinforcement: before('reinforced'),
    hunter: (frame, next) =>
      frame.view.scene === 'map' && next.events.some((event) => event.thing === 'hunter'),
    defeat: beforeThe('lost'),
  },
};

export interface Situation {
  name: string;
  world: Snapshot;
  /** What the bot did there. */
  action: Action;
}

/** A bot may pass a site by, so the tour calls at each one, and takes up every challenge. */
function detour({ view, actions }: Frame, called: Set<string>) {
  if (view.scene === 'challenge') return actions.find(({ type }) => type === 'accept');
  if (view.scene !== 'map') return undefined;
  const site = view.things.find(
    ({ id, kind }) =>
      ['merchant', 'campfire', 'rival', 'altar', 'tale'].includes(kind) &&
      !called.has(`${view.depth}:${id}`) &&
      actions.some((action) => action.type === 'travel' && action.target === id),
  );
  if (site) called.add(`${view.depth}:${site.id}`);
  return site && ({ type: 'travel', target: site.id } as const);
}

/** Every other game is played to win: by an expert, or in a Descent by a hero who cannot lose. */
function* tour(variant: Variant, number: number) {
  const seed = `tour-${number}`;
  const toWin = number % 2 === 0;
  const setup = setupOf(variant, seed);
  const { mode } = setup;
  const table = new Table(startGame(setup, rulesFor(setup)));
  const skill = mode === 'descent' ? 'naive' : toWin ? 'expert' : 'random';
  const bot = makeBot(mode, skill, { seed });
  const called = new Set<string>();
  while (table.game.frame().outcome === null) {
    const [frame, world] = [table.game.frame(), table.game.snapshot()];
    const action = detour(frame, called) ?? bot(table.game);
    table.play(action);
    yield { frame, world, action, next: table.game.frame() };
    if (toWin && 'hero' in table.view && table.game.frame().outcome === null) {
      table.set('hero', 'Health', { current: 900, max: 900 });
      table.set('hero', 'Attributes', { strength: 40 });
    }
  }
}

/** A world for each situation of a mode. Bots play seed after seed until they have met them all. */
export function situationsOf(mode: Variant): Situation[] {
  const wanted = new Map(Object.entries(SITUATIONS[mode]));
  const found: Situation[] = [];
  for (let number = 0; wanted.size > 0; number++) {
    if (number === 100) throw new Error(`No ${mode} came to: ${[...wanted.keys()].join(', ')}.`);
    for (const { frame, world, action, next } of tour(mode, number)) {
      for (const [name, test] of wanted) {
        if (test(frame, next) && wanted.delete(name)) found.push({ name, world, action });
      }
    }
  }
  return found;
}

/** An honest standard run at difficulty 1, up to a step after it has paused at each kind of frame. */
export function journeyThrough(...wanted: ((frame: Frame) => boolean)[]) {
  for (let number = 0; number < 100; number++) {
    const seed = `journey-${number}`;
    const setup = {
      mode: 'descent',
      seed,
      name: 'Ada',
      ruleset: 'standard',
      difficulty: 1,
    } as const;
    const [game, called] = [startGame(setup, rulesFor(setup)), new Set<string>()];
    const bot = makeBot('descent', 'expert', { seed });
    const [frames, actions] = [[game.frame()], [] as Action[]];
    while (game.frame().outcome === null) {
      const pauses = wanted.map((test) => frames.findIndex(test)).sort((a, b) => a - b);
      actions.push(detour(game.frame(), called) ?? bot(game));
      frames.push(game.submit(actions.at(-1)).frame);
      if (pauses[0] >= 0) return { seed, frames, actions, pauses };
    }
  }
  throw new Error('No journey came to all of those frames.');
}

/** Makes a run file whose step 0 is this world. */
export function saveWorld(file: string, world: Snapshot) {
  const first = structuredClone(world);
  first.entities.run.Run.step = 0;
  const { setup } = first.entities.run.Run;
  const header = headerOf(setup, rulesFor(setup));
  const writer = new JournalWriter(file);
  writer.add(sealLine(header));
  new RunSession(
    (hooks) => restoreGame(first, rulesFor(setup), hooks),
    new Recorder(writer, header, {}),
  ).close();
}

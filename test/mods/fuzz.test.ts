import { expect, it } from 'vitest';
import { makeBot, makeCoach } from '../../src/bots/registry';
import { Random } from '../../src/core/random';
import { startGame } from '../../src/game/game';
import { shownFrame, type ShownFrame } from '../../src/game/shown';
import type { Game } from '../../src/game/types';
import { changesIn } from '../../src/mods/changes';
import { playFrom } from '../../src/mods/showcase';
import { check, EVENT_SCHEMAS, stepSchema } from '../../src/storage/schema/lines';
import { checkWorld } from '../../src/storage/schema/world';
import { menuOf } from '../../src/ui/menus/menu';
import { factsOf } from '../../src/ui/plain/situation';
import { Stage } from '../../src/ui/scenes/play/stage';
import { ModWording } from '../../src/ui/text/mods';
import { narrate } from '../../src/ui/text/narration';
import { plainText, type Text } from '../../src/ui/widgets/text';
import { faultsOf } from '../support/invariants';
import { moddedSetup, showcaseOf } from '../support/mods';
import { STANDARD_RULES } from '../support/rules';
import { openScreen } from '../support/screen';
import { scaled, STRESS_TIMEOUT } from '../support/stress';
import { wildRules } from './wild';

const FIRST = Number(process.env.FIRST_MOD) || 1;
const SEEDS = Array.from({ length: scaled(1) }, (_, index) => `${FIRST + index}`);

function expectWords(texts: Text[]) {
  expect(texts.map(plainText).join('\n')).not.toMatch(/undefined|NaN|Infinity|\[object/);
}

type Draw = (frame: ShownFrame) => Promise<string>;

function drawer(): Draw {
  const { ui, text } = openScreen();
  return (frame) => {
    ui.reset(new Stage(ui, [frame], () => undefined));
    return text();
  };
}

/** Every step must leave a way on, be fit to store, and be put into words. */
async function playChecked(game: Game, seed: string, steps: number, draw: Draw) {
  const random = Random.stream(seed, 'whim');
  const [careless, careful] = (['random', 'expert'] as const).map((name) =>
    makeBot('descent', name, { seed }),
  );
  let previous = null;
  for (let step = 0; step < steps; step++) {
    const frame = shownFrame(game);
    expect(faultsOf(frame)).toEqual([]);
    checkWorld(JSON.parse(JSON.stringify(game.snapshot())), undefined, game.ruleset);
    check(stepSchema.shape.events, frame.events, 'events');
    for (const event of frame.events) check(EVENT_SCHEMAS.get(event.type), event, event.type);
    expectWords(narrate(frame, previous).map(({ text }) => text));
    // The odds and the expert try every action, and so are asked only now and then.
    if (random.chance(10)) {
      const entries = menuOf(frame).map(({ label, detail = '', about = '' }) => [
        label,
        detail,
        about,
      ]);
      expectWords([...factsOf(frame), ...entries, await draw(frame)]);
    }
    if (frame.outcome) return;
    if (random.chance(2))
      for (const { winChance } of makeCoach('descent').advise(game))
        expect(winChance >= 0 && winChance <= 1).toBe(true);
    const bot = frame.view.scene !== 'map' && random.chance(90) ? careless : careful;
    expect(game.submit(bot(game)).accepted).toBe(true);
    previous = frame;
  }
}

it.each(SEEDS)(
  'plays each thing of the wild mod %s, and a run',
  { timeout: STRESS_TIMEOUT },
  async (seed) => {
    const [ruleset, draw] = [wildRules(seed), drawer()];
    const things = changesIn(STANDARD_RULES, ruleset).filter(({ how }) => how !== 'removes');
    expect(things.length).toBeGreaterThan(3);
    const wording = new ModWording(STANDARD_RULES, ruleset);
    for (const thing of Random.stream(seed, 'things').shuffled(things).slice(0, 8)) {
      const start = showcaseOf(ruleset, thing, seed);
      expectWords(wording.rule(thing, start));
      await playChecked(playFrom(start, ruleset), seed, 12, draw);
    }
    await playChecked(startGame(moddedSetup(ruleset, seed), ruleset), seed, 80, draw);
  },
);

import { expect, it } from 'vitest';
import { makeBot, makeCoach } from '../../src/bots/registry';
import { Random } from '../../src/core/random';
import { startGame } from '../../src/game/game';
import { shownFrame } from '../../src/game/shown';
import type { Game } from '../../src/game/types';
import { changesIn } from '../../src/mods/changes';
import { playFrom } from '../../src/mods/showcase';
import { check, EVENT_SCHEMAS, stepSchema } from '../../src/storage/schema/lines';
import { checkWorld } from '../../src/storage/schema/world';
import { menuOf } from '../../src/ui/menus/menu';
import { factsOf } from '../../src/ui/plain/situation';
import { ModWording } from '../../src/ui/text/mods';
import { narrate } from '../../src/ui/text/narration';
import { plainText, type Text } from '../../src/ui/widgets/text';
import { faultsOf } from '../support/invariants';
import { moddedSetup, showcaseOf } from '../support/mods';
import { STANDARD_RULES } from '../support/rules';
import { scaled, STRESS_TIMEOUT } from '../support/stress';
import { wildRules } from './wild';

const FIRST = Number(process.env.FIRST_MOD) || 1;
const SEEDS = Array.from({ length: scaled(2) }, (_, index) => `${FIRST + index}`);

function expectWords(texts: Text[]) {
  expect(texts.map(plainText).join('\n')).not.toMatch(/undefined|NaN|Infinity|\[object/);
}

/** Every step must leave a way on, be fit to store, and be put into words. */
function playChecked(game: Game, seed: string, steps: number) {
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
      expectWords([...factsOf(frame), ...entries]);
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
  (seed) => {
    const ruleset = wildRules(seed);
    const things = changesIn(STANDARD_RULES, ruleset).filter(({ how }) => how !== 'removes');
    expect(things.length).toBeGreaterThan(3);
    const wording = new ModWording(STANDARD_RULES, ruleset);
    for (const thing of Random.stream(seed, 'things').shuffled(things).slice(0, 8)) {
      const start = showcaseOf(ruleset, thing, seed);
      expectWords(wording.rule(thing, start));
      playChecked(playFrom(start, ruleset), seed, 12);
    }
    playChecked(startGame(moddedSetup(ruleset, seed), ruleset), seed, 80);
  },
);

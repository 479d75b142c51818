import { describe, expect, it } from 'vitest';
import type { DamageEvent, GameEvent } from '../../../src/core/events';
import { makeBot } from '../../../src/bots/registry';
import type { Setup } from '../../../src/core/modes';
import { startGame } from '../../../src/game/game';
import { setupOf } from '../../support/runs';
import { shownFrame, type Shown, type ShownFrame } from '../../../src/game/shown';
import type { MapView, ThingView } from '../../../src/game/views';
import { monsterName } from '../../../src/ui/text/names';
import { lastLines, narrate } from '../../../src/ui/text/narration';
import { plainText } from '../../../src/ui/widgets/text';
import { CLASSIC_RULES, STANDARD_RULES } from '../../support/rules';
import { firstFrame, framesOf, GARBLED, sampleGames, told } from './games';

const twoImps = firstFrame('campaign', ({ view }) => view.mode === 'campaign' && view.battle === 2);

describe('the log of a battle', () => {
  it('tells twins apart, and ties each line to the last event that it tells', () => {
    const events: GameEvent[] = [
      { type: 'cast', wizard: 'fire', spell: 1, target: 'm2' },
      { type: 'damage', source: 'fire', target: 'm2', amount: 4, hp: 2, cause: 'spell' },
      { type: 'monster-move', unit: 'm1', kind: 'strike', name: 'slashes' },
      { type: 'damage', source: 'm1', target: 'fire', amount: 3, hp: 7, cause: 'blow' },
    ];
    const lines = narrate({ ...twoImps, events }, twoImps);
    expect(lines.map(({ event, text }) => [event, plainText(text)])).toEqual([
      [1, 'Firebolt hits Imp B for 4.'],
      [3, 'Imp A slashes Fire for 3.'],
    ]);
  });

  it('names the slain from the battle that ended, not the one that began', () => {
    const frames = framesOf('campaign', 'naive', 'oak');
    const step = frames.findIndex(({ view }) => view.mode === 'campaign' && view.battle === 4);
    const lines = lastLines(frames.slice(step - 1, step + 1), Infinity).map(plainText);
    expect(lines).toContainEqual(expect.stringMatching(/ hits Imp [ABC] for \d+: it is slain\.$/));
    expect(lines).toContainEqual(expect.stringMatching(/ghoul.* close in\.$/));
  });

  it('ends a lost Descent with the fatal blow and the epitaph', () => {
    const frames = framesOf('descent', 'naive', 'yew');
    expect(lastLines(frames.slice(-2), Infinity).map(plainText).slice(-2)).toEqual([
      expect.stringMatching(/ (for|takes) \d+/),
      expect.stringContaining(' was slain by '),
    ]);
  });

  it('keeps two hits of one size apart', () => {
    const hit = { type: 'damage', source: 'fire', target: 'm2', amount: 2, hp: 2 } as const;
    const lines = told(twoImps, [
      { type: 'cast', wizard: 'fire', spell: 1, target: 'm2' },
      { ...hit, cause: 'spell' },
      { ...hit, cause: 'reaction' },
    ]);
    expect(lines).toEqual(['Firebolt hits Imp B for 2.', 'A reaction hits Imp B for 2.']);
  });

  it("keeps a monster's healing apart from the party's", () => {
    const healings: GameEvent[] = [
      { type: 'healed', unit: 'fire', amount: 3, hp: 5 },
      { type: 'healed', unit: 'm1', amount: 4, hp: 5 },
    ];
    expect(told(twoImps, healings)).toEqual(['Fire heals 3.', 'Imp A heals 4.']);
  });

  it('tells in one line what happens to several', () => {
    const marked = ['m1', 'm2'].map((unit) => ({ type: 'marked', unit, element: 'fire' }) as const);
    expect(told(twoImps, marked)).toEqual(['Imp A and Imp B are burning.']);
  });

  const hit = (target: string, more: Partial<DamageEvent> = {}): DamageEvent => ({
    type: 'damage',
    source: 'fire',
    target,
    amount: 4,
    hp: 2,
    cause: 'effect',
    ...more,
  });

  it('names a relic in the line of what it did', () => {
    const events: GameEvent[] = [
      { type: 'relic-fired', relic: 'storm-cloak' },
      hit('m1'),
      hit('m2'),
      { type: 'relic-fired', relic: 'leech-stone' },
      { type: 'healed', unit: 'fire', amount: 1, hp: 5 },
    ];
    expect(told(twoImps, events)).toEqual([
      'Storm Cloak: Imp A and Imp B take 4.',
      'Leech Stone: Fire heals 1.',
    ]);
  });

  it.each([
    ['wails', 'Imp A wails: Fire takes 4 and Ice 1 (3 warded).'],
    ['slams', 'Imp A slams Fire for 4 and Ice for 1 (3 warded).'],
  ])('tells in one line a blow that falls on several: %s', (name, line) => {
    const blow = { source: 'm1', cause: 'blow' } as const;
    const events: GameEvent[] = [
      { type: 'monster-move', unit: 'm1', kind: 'strike', name },
      hit('fire', blow),
      hit('ice', { ...blow, amount: 1, warded: 3 }),
    ];
    expect(told(twoImps, events)).toEqual([line]);
  });

  const idling = (unit: string, name: string) =>
    ({ type: 'monster-move', unit, kind: 'idle', name }) as const;

  it('ends a free round with the sleepers waking', () => {
    const sleepers = ['m1', 'm2'].map((unit) => idling(unit, 'is asleep'));
    expect(told(twoImps, sleepers)).toEqual(['Imp A and Imp B wake up.']);
  });

  it('tells what a status cost a monster', () => {
    const events: GameEvent[] = [
      { type: 'status', unit: 'm1', status: 'stunned', amount: 1 },
      idling('m1', 'is stunned'),
    ];
    expect(told(twoImps, events)).toEqual(['Imp A is stunned.', 'Imp A loses its move (stunned).']);
  });

  it("keeps a summoned twin's letter when an elder one has left the list", () => {
    const brood = ['m2', 'm3', 'm4'].map((id) => ({ id, kind: 'spiderling', name: 'Spiderling' }));
    expect(monsterName(CLASSIC_RULES, brood.slice(1), 'm3')).toBe(
      monsterName(CLASSIC_RULES, brood, 'm3'),
    );
  });

  it('passes over an event from another version', () => {
    expect(told(twoImps, [{ type: 'toString' } as never, { type: 'skipped' }])).toHaveLength(1);
  });

  it('never hints at a weakness in a Campaign without checks', () => {
    const frames = framesOf('campaign', 'naive', 'oak');
    const casts = frames.flatMap(({ events }) => events.filter((event) => event.type === 'cast'));
    expect(casts[0].wizard).toBe(CLASSIC_RULES.campaignWeaknesses['level-1'].vulnerability);
    expect(lastLines(frames, Infinity).map(plainText).join('\n')).not.toMatch(
      /vulnerab|resist|weak|rolled|double|half/i,
    );
  });
});

describe('the log of a build', () => {
  const frame = { ...twoImps, view: { ...twoImps.view, ruleset: STANDARD_RULES } };
  const [id, { name }] = Object.entries(STANDARD_RULES.techniques).find(([, it]) => it.class);
  const dice = [{ sides: 20, value: 14 }];
  const move = (kind: string, more = {}) => ({
    type: 'move',
    unit: 'hero',
    move: kind,
    ability: id,
    value: 22,
    dice,
    ...more,
  });
  const hit = (target: string, cause = 'attack') => ({
    type: 'damage',
    source: 'hero',
    target,
    amount: 4,
    hp: 2,
    cause,
  });
  const gain = (unit: string, status: string) => ({ type: 'status', unit, status, amount: 2 });

  it.each([
    [
      [move('attack', { improved: true }), hit('hero', 'blood'), hit('m1'), hit('m2')],
      `The hero pays 4 health. ${name}+ hits Imp A for 4 (rolled 14) and Imp B for 4.`,
    ],
    [
      [move('attack'), hit('m1'), hit('m1'), gain('m1', 'poison'), { type: 'taunted', unit: 'm1' }],
      `${name} hits Imp A for 4 (rolled 14) and again for 4: it gains 2 poison and turns on The hero.`,
    ],
    [
      [move('technique', { dice: [] }), gain('hero', 'ward'), { type: 'encore', turn: 'hero' }],
      `The hero uses ${name}, and gains 2 ward and an extra turn.`,
    ],
    [
      [
        move('technique', { ability: 'rest', dice: [] }),
        { type: 'stamina', unit: 'hero', amount: 9 },
      ],
      'The hero rests and gains 9 stamina.',
    ],
    [[hit('m1', 'poison'), hit('m2', 'poison')], 'Imp A and Imp B take 4 from poison.'],
    [
      [
        { type: 'relic-fired', relic: 'ember-blade' },
        gain('m1', 'poison'),
        { type: 'softened', unit: 'm1', amount: 3 },
      ],
      'Ember Blade: Imp A gains 2 poison. Imp A loses 3 from its base blow.',
    ],
    [
      [gain('hero', 'ward'), gain('hero', 'might'), gain('hero', 'ward')],
      'The hero gains 4 ward and 2 might.',
    ],
    [[2, 6].map((amount) => ({ type: 'gold', amount })), 'You gain 8 gold.'],
    [
      [{ type: 'drafted', unit: 'fire', ability: 'fireball', replaced: 'firebolt+' }],
      'Fire learns Fireball in place of Firebolt+.',
    ],
    [
      [{ type: 'drafted', unit: 'hero', ability: id, improved: true }],
      `The hero improves ${name}.`,
    ],
  ])('%#: is brief', (events, log) => {
    expect(told(frame, events as GameEvent[]).join(' ')).toBe(log);
  });

  it("keeps a region's hazard apart from the relic that went before it", () => {
    const regions = {
      mire: { hazard: [{ do: 'status', to: 'hero', status: 'poison', amount: 2 }] },
    };
    const view = { ...frame.view, theme: 'mire', ruleset: { ...frame.view.ruleset, regions } };
    const events = [
      { type: 'battle-began', monsters: [], ambush: false },
      { type: 'relic-fired', relic: 'ember-blade' },
      gain('hero', 'ward'),
      gain('hero', 'poison'),
    ];
    expect(told({ ...frame, view } as ShownFrame, events as GameEvent[])).toEqual([
      'Ember Blade: The hero gains 2 ward.',
      'Hazard: The hero gains 2 poison.',
    ]);
  });
});

describe('a walk that stops', () => {
  const start = firstFrame('descent', ({ view }) => view.scene === 'map');
  const view = start.view as Shown<MapView>;
  const at = { x: view.position.x + 4, y: view.position.y, inSight: true };
  const things: ThingView[] = [
    {
      ...at,
      id: 'p',
      kind: 'pack',
      what: '',
      pack: {
        monsters: ['jackal', 'jackal'],
        state: 'asleep',
        rank: 'common',
        ground: 'stone',
        corridor: false,
      },
    },
    { ...at, id: 't', kind: 'trap', what: 'darts' },
  ];
  const frame: ShownFrame = { ...start, view: { ...view, things, stairs: at, captive: 'ice' } };

  it.each([
    ['sighted', 'p', 'You stop: two jackals, asleep, to the east.'],
    ['hunted', 'p', 'You stop: two jackals to the east, hunting you.'],
    ['blocked', 't', 'You stop: the only way on is over a dart trap to the east.'],
    ['stairs-found', undefined, 'You see stairs that lead down to the east.'],
    [
      'captive-left',
      undefined,
      'You stop on the stairs: the ice wizard is still held on this floor.',
    ],
    ['explored', undefined, 'Nothing is left to explore here.'],
    ['locked', undefined, "The vault's gate is locked. Its key is somewhere on this floor."],
    ['arrived', undefined, 'You arrive.'],
  ] as const)('says why: %s', (reason, thing, line) => {
    expect(told(frame, [{ type: 'stopped', reason, thing }])).toEqual([line]);
  });
});

/** The start of a run with each class, whose hero tries techniques more than a bot would. */
function standardGames(): ShownFrame[][] {
  return Object.keys(STANDARD_RULES.classes).map((id) => {
    const game = startGame({ ...setupOf('standard', id), class: id } as Setup, STANDARD_RULES);
    const bot = makeBot('descent', 'naive', { seed: id });
    const frames = [shownFrame(game)];
    for (let frame = frames[0]; !frame.outcome && frames.length < 150; frames.push(frame)) {
      const techniques = frame.actions.filter(({ type }) => type === 'technique');
      game.submit(techniques[frame.step % (techniques.length + 2)] ?? bot(game));
      frame = shownFrame(game);
    }
    return frames;
  });
}

it('makes whole sentences of whole games, with every blow and every stop told', () => {
  for (const frames of [...sampleGames(), ...standardGames()]) {
    frames.forEach((frame, step) => {
      const lines = narrate(frame, frames[step - 1] ?? null);
      for (const text of lines.map((line) => plainText(line.text))) {
        expect(text).toMatch(/^\p{Lu}.*[.!]$/u);
        expect(text).not.toMatch(GARBLED);
        expect(text).not.toMatch(/the monster\b|something/i);
        expect(text).not.toMatch(/is (asleep|staggered)\.$/);
      }
      frame.events.forEach((event, index) => {
        const line = plainText(lines.find((told) => told.event >= index)?.text ?? '');
        if (event.type === 'damage') expect(line).toContain(`${event.amount}`);
        if (event.type === 'stopped' && frame.view.scene === 'map')
          expect(lines, JSON.stringify(frame.events)).not.toEqual([]);
      });
    });
  }
});

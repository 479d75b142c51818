import { describe, expect, it } from 'vitest';
import { startGame } from '../../../src/game/game';
import { shownFrame, type ShownFrame } from '../../../src/game/shown';
import type { Entry } from '../../../src/ui/menus/entry';
import { menuOf, quitEntry } from '../../../src/ui/menus/menu';
import { describeMonster } from '../../../src/ui/text/monsters';
import { intentTags } from '../../../src/ui/text/intents';
import { describeThing } from '../../../src/ui/text/things';
import { plainText, widthOf } from '../../../src/ui/widgets/text';
import { CLASSIC_RULES } from '../../support/rules';
import { setupOf } from '../../support/runs';
import { firstFrame, GARBLED, sampleGames } from '../text/games';

const flatten = (entries: Entry[]): Entry[] =>
  entries.flatMap((entry) => [entry, ...flatten(entry.choices ?? [])]);

/** The menu for every target and every acting wizard. */
function everyEntry(frame: ShownFrame) {
  const { view } = frame;
  const selections =
    view.scene === 'battle'
      ? view.monsters.flatMap(({ id }) =>
          view.wizards
            .filter((wizard, index) => wizard.deployed || index === 0)
            .map((wizard) => ({ target: id, wizard: wizard.id })),
        )
      : [{}];
  return flatten(
    [...selections.flatMap((selection) => menuOf(frame, selection)), quitEntry(frame) ?? []].flat(),
  );
}

const spelled = (action: object) => JSON.stringify(action, Object.keys(action).sort());
const row = ({ label, detail, disabled }: Entry) =>
  `${plainText(label)}  ${disabled ?? plainText(detail ?? '')}`.trim();

describe('over whole games', () => {
  const frames = sampleGames().flatMap((game) => game.filter(({ outcome }) => !outcome));

  it('offers exactly the legal actions, apart from steps on the map', () => {
    for (const frame of frames) {
      const offered = everyEntry(frame).flatMap(({ action }) => (action ? spelled(action) : []));
      const legal = frame.actions.filter(
        ({ type }) => !['move', 'stride', 'travel'].includes(type),
      );
      expect(new Set(offered)).toEqual(new Set(legal.map(spelled)));
    }
  });

  it('fits a panel as far as its first clause, and gives a real reason for what is unavailable', () => {
    const rows = new Set(frames.flatMap(everyEntry).map(row));
    expect(
      [...rows].filter(
        (text) =>
          widthOf(text.split(', ')[0]) > 39 || GARBLED.test(text) || text.endsWith('not now'),
      ),
    ).toEqual([]);
  });

  it('describes every monster and thing that turns up', () => {
    for (const { view } of frames) {
      const lines =
        view.scene === 'battle'
          ? view.monsters.flatMap((monster) => [
              ...intentTags(view, monster),
              ...describeMonster(view, monster),
            ])
          : view.scene === 'map'
            ? view.things.flatMap((thing) => describeThing(view, thing))
            : [];
      expect(lines.map(plainText).join('\n')).not.toMatch(GARBLED);
    }
  });
});

describe('odds', () => {
  const frame = firstFrame(
    'campaign',
    ({ view }) => view.scene === 'battle' && view.phase === 'wizard',
  );

  it('marks a figure that an unknown could change', () => {
    expect(menuOf(frame).slice(0, 2).map(row)).toEqual([
      'Firebolt  1-6 kills 17%, unchecked',
      'Hellish Rebuke  needs level 2',
    ]);
  });

  it('counts a weakness once it is learned', () => {
    const game = startGame(setupOf('campaign'), CLASSIC_RULES);
    game.submit({ type: 'deploy', wizard: 'fire' });
    game.submit({ type: 'check-vulnerability', wizard: 'fire', target: 'm1' });
    expect(row(menuOf(shownFrame(game))[0])).toBe('Firebolt  2-12 kills 67%');
  });

  it('warns of the move that would become a rest, and of no other', () => {
    const hero = { name: 'Ada', stats: { strength: 0, agility: 9 } };
    const game = startGame({ ...setupOf('duel'), heroes: [hero, hero] }, CLASSIC_RULES);
    // Five rounds of defending leave each hero 5 stamina.
    for (let move = 0; move < 10; move++) game.submit({ type: 'defend' });
    expect(menuOf(shownFrame(game)).map(row)).toEqual([
      'Attack  becomes a rest',
      'Defend  blocks 10-29, 4 stamina',
    ]);
  });
});

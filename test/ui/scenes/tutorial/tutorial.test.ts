import { describe, expect, it, vi } from 'vitest';
import { makeBot } from '../../../../src/bots/registry';
import { startGame } from '../../../../src/game/game';
import { shownFrame, type ShownFrame } from '../../../../src/game/shown';
import type { Session } from '../../../../src/storage/types';
import { itineraryOf, prizesOf } from '../../../../src/ui/scenes/map/prizes';
import { opensGently, tutorialSetup } from '../../../../src/ui/scenes/tutorial/first-floor';
import { Keymap } from '../../../../src/ui/terminal/keys';
import { makeTutor } from '../../../../src/ui/text/tutorial';
import { plainText, wrap } from '../../../../src/ui/widgets';
import { openApp } from '../../../support/app';
import { STANDARD_RULES } from '../../../support/rules';

const SETUP = tutorialSetup(STANDARD_RULES);

async function openTutorial() {
  const s = await openApp();
  // The pauses after each change of screen would add up to minutes.
  s.ui.typeAhead.raise = () => undefined;
  const play = vi.spyOn(s.app, 'play');
  await s.press('enter');
  await s.waitFor('Hero 1');
  const session: Session = play.mock.calls[0][0];
  return { ...s, session };
}

/** The action that a lesson asks for, if it asks for one in particular. */
function obeying({ actions, view }: ShownFrame, lesson: string, tutor: object) {
  if (view.scene === 'map') {
    const prizes = prizesOf(view);
    return prizes[itineraryOf(tutor, view).suggest(view, prizes)].action;
  }
  const unmarked = (id: string) => view.monsters.some((it) => it.id === id && !it.mark);
  const sturdiest = view.monsters?.toSorted((a, b) => b.hp - a.hp)[0].id;
  return actions.find(({ type, spell, target }) => {
    if (lesson.startsWith('Now Swap')) return type === 'swap';
    if (lesson.startsWith('Cast')) return spell === 2 && target === sturdiest;
    if (lesson.includes('is marked'))
      return lesson.includes('Pass')
        ? type === 'technique' && !target
        : type === 'hero-attack' && unmarked(target);
    return false;
  });
}

describe('the tutor', () => {
  it("finds a floor that opens gently, with today's content", () => {
    expect(opensGently(STANDARD_RULES, SETUP)).toBe(true);
  });

  it('teaches a pupil who obeys it every lesson, in two rows at most', () => {
    const game = startGame(SETUP, STANDARD_RULES);
    const bot = makeBot('descent', 'naive', { seed: 'pupil' });
    const keys = new Keymap({}, false);
    const tutor = makeTutor((command) => keys.label(command));
    const lessons: string[] = [];
    for (let frame = shownFrame(game); !tutor.isFinished(frame); frame = shownFrame(game)) {
      expect(frame.outcome).toBeNull();
      lessons.push(plainText(tutor.advise(frame) ?? ''));
      game.submit(obeying(frame, lessons.at(-1), tutor) ?? bot(game));
    }
    expect(lessons).not.toContain('');
    expect(lessons.filter((lesson) => wrap(lesson, 76).length > 2)).toEqual([]);
    const topics = [
      'prizes',
      'the alarm',
      'stairs',
      'a mark',
      'a reaction',
      'is a technique',
      'the risk',
      'explained (e)',
      'A draft',
    ];
    for (const topic of [...topics, 'earned a level', 'Its sheet (C)'])
      expect(lessons.join('\n')).toContain(topic);
    expect(lessons.filter((lesson) => lesson.startsWith('The hero moves first'))).toHaveLength(1);
  });
});

describe('the tutorial', () => {
  it('explains the signs of the map and of a battle before it shows them', async () => {
    const s = await openTutorial();
    const seen = [await s.text()];
    while (!seen.at(-1).includes('V I C T O R Y') && seen.length < 40)
      seen.push(await s.press('enter'));
    const order = [
      'Reading the map',
      'Prizes and the alarm',
      '═ Prizes ═',
      'Reading a monster',
      'Reading your moves',
      '─ Monsters',
      'V I C T O R Y',
    ];
    const firsts = order.map((words) => seen.findIndex((shown) => shown.includes(words)));
    expect(firsts).not.toContain(-1);
    expect(firsts).toEqual(firsts.toSorted((a, b) => a - b));
    const pages = seen.filter((shown) => shown.startsWith(' Tutorial'));
    expect(pages).toHaveLength(4);
    // The empty row above the border shows that the page has all the room that it needs.
    for (const page of pages) expect(page).toMatch(/\. +║\n.*║ +║.*\n.*╚/);
  });

  it('leads someone who presses only Enter to its end, is remembered, and leaves no run', async () => {
    const s = await openTutorial();
    for (let keys = 0; !(await s.text()).includes('Begin a real Descent'); keys++) {
      expect(keys).toBeLessThan(400);
      await s.press('enter');
    }
    // Enter alone plays no better than the suggestions, and must see out the first floor.
    expect(s.session.frame().view.depth).toBeGreaterThan(1);
    expect(s.store.profile.tutorialDone).toBe(true);
    expect((await s.store.listRuns()).runs).toEqual([]);
    expect(await s.press('escape')).not.toContain('start here');
  }, 120_000);

  it('can be left at once, and is then still marked for a new player', async () => {
    const s = await openTutorial();
    expect(await s.press('escape', 't')).toContain('start here');
  });
});

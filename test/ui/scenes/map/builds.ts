import { startGame } from '../../../../src/game/game';
import type { Snapshot } from '../../../../src/game/snapshot';
import type { DraftView } from '../../../../src/game/views';
import { openApp } from '../../../support/app';
import { STANDARD_RULES } from '../../../support/rules';

type Change = (entities: Snapshot['entities']) => void;

/** A Descent by the standard rules, at the start of its first floor. */
export function standardFloor(change: Change, heroClass = 'knight'): Snapshot {
  const setup = { seed: 'builds', name: 'Ada', class: heroClass, wizards: ['fire', 'ice'] };
  const game = startGame({ mode: 'descent', ruleset: 'standard', ...setup }, STANDARD_RULES);
  game.submit({ type: 'pick-hero', hero: 0 });
  const snapshot = structuredClone(game.snapshot());
  change(snapshot.entities);
  return snapshot;
}

export const drafting =
  (kind: DraftView['kind'], choices: string[], waiting: DraftView['kind'][] = []): Change =>
  (entities) => {
    entities.run.Draft = { kind, choices, waiting };
  };

export const techniquesOf = (heroClass: string) =>
  Object.keys(STANDARD_RULES.techniques).filter(
    (id) => STANDARD_RULES.move(id).class === heroClass,
  );

/** The whole app, playing from a snapshot. */
export async function openBuild(from: Snapshot, options: Parameters<typeof openApp>[0] = {}) {
  const screen = await openApp({ rules: 'standard', ...options });
  const session = await screen.store.startUnsaved(from);
  screen.app.play(session);
  await screen.waitFor('Descent ·');
  return { ...screen, session, view: () => session.frame().view };
}

/** The words of the left-hand panel, as one line. */
export const wordsOnTheLeft = (shown: string) =>
  shown
    .split('\n')
    .map((line) => line.split(/[║│]/)[1] ?? '')
    .join(' ')
    .replace(/\s+/g, ' ');

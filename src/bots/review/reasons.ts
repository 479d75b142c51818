import type { Action } from '../../core/actions';
import { best, mean, sum } from '../../core/lists';
import type { Futures } from '../../game/fork/futures';
import { restoreGame } from '../../game/game';
import type { Frame } from '../../game/types';
import type { Position } from '../../game/view/position';
import type { View } from '../../game/views';
import type { Seen } from '../bot';
import { isEscape } from '../descent/tactics';
import { WEIGHTS } from '../descent/weights';
import { measure } from '../master/measures';
import { makeBot } from '../registry';
import type { Fact, Reason } from './findings';
import { isSecondHero } from './study';

/* Why one action is better than another: both are played on the same samples, and their facts compared. */

const SAMPLES = 20;
/** Added content could make a round go on for ever. */
const MOST_TURNS = 8;

/** What one more of each is worth, in points of health. It only picks the fact that is told. */
const WORTH: Readonly<Record<Fact, number>> = {
  alive: WEIGHTS.death,
  standing: 2 * WEIGHTS.fall,
  slain: 25,
  health: 1,
  wizardHealth: WEIGHTS.wizardHp,
  foeHealth: -0.35,
  stamina: WEIGHTS.stamina,
  item: WEIGHTS.item,
  gold: 0.3,
  build: 12,
  levels: 15,
  prizes: 0.7,
  toll: -1,
  alarm: -WEIGHTS.alarm,
  revives: WEIGHTS.fall,
  relics: 20,
  // What can be seen to happen is a plainer reason than an estimate, so this counts for little.
  fightLeft: -0.3,
  training: 80,
};

/** A smaller difference than this is not worth a sentence. */
const LEAST_WORTH = 0.6;

type Sighting = [fact: Fact, subject: string, value: number];

const healthOf = (units: readonly { hp: number }[]): number =>
  sum(units.map(({ hp }) => Math.max(0, hp)));

function duelFacts({ view, outcome }: Position, second: boolean): Sighting[] {
  if (view.scene !== 'duel') return [];
  const [self, foe] = second ? [view.heroes[1], view.heroes[0]] : view.heroes;
  return [
    ['alive', '', Number(outcome !== foe.id)],
    ['health', '', self.health],
    ['stamina', '', self.stamina],
    ['foeHealth', '', foe.health],
  ];
}

function partyFacts(position: Position, before: View): Sighting[] {
  const { view, outcome, floor } = position;
  if (!('wizards' in view)) return [];
  const facts: Sighting[] = [
    ['alive', '', Number(outcome !== 'lost')],
    ['wizardHealth', '', healthOf(view.wizards)],
    ...view.wizards.map(({ id, hp }): Sighting => ['standing', id, Number(hp > 0)]),
  ];
  if (before.scene === 'battle') {
    const isNextBattle = 'battle' in view && 'battle' in before && view.battle !== before.battle;
    const monsters = view.scene === 'battle' && !isNextBattle ? view.monsters : [];
    facts.push(['foeHealth', '', healthOf(monsters)]);
    for (const { id } of before.monsters)
      facts.push(['slain', id, Number(!monsters.some((it) => it.id === id && it.hp > 0))]);
  }
  const measures = measure(position);
  if (measures.kind === 'campaign') facts.push(['training', '', measures.finalLevels]);
  if (measures.kind !== 'descent' || !('hero' in view)) return facts;
  const { build, levels, relics, prizes, toll } = measures;
  facts.push(
    ['health', '', Math.max(0, view.hero.hp)],
    ['stamina', '', view.hero.stamina],
    ['gold', '', view.gold],
    ['revives', '', view.revives],
    ...Object.entries(view.items).map(([id, count]): Sighting => ['item', id, count]),
  );
  if (before.scene === 'battle') return [...facts, ['fightLeft', '', toll]];
  facts.push(
    ['build', '', build],
    ['levels', '', levels],
    ['relics', '', relics],
    ['prizes', '', prizes],
  );
  return [...facts, ['toll', '', toll], ['alarm', '', floor?.alarm?.level ?? 0]];
}

/** In a Descent's battle the expert plays out the round, so that the monsters have had their say. */
function outcomeOf(game: Seen, futures: Futures, action: Action, sample: number): Position {
  const { view } = game.frame();
  if (view.mode !== 'descent' || view.scene !== 'battle')
    return futures.afterPlan(action, undefined, sample);
  const { world, dice } = futures.sample(sample);
  const fork = restoreGame(world, game.ruleset, { dice });
  const expert = makeBot('descent', 'expert', { seed: 'coach' });
  const isSameRound = ({ view: now, outcome }: Frame): boolean =>
    outcome === null &&
    now.scene === 'battle' &&
    now.round === view.round &&
    ['hero', 'wizard'].includes(now.phase);
  fork.submit(action);
  for (let turn = 0; turn < MOST_TURNS && isSameRound(fork.frame()); turn++)
    fork.submit(expert(fork));
  return fork.position();
}

/** It is `null` where no one fact speaks for the better action. */
export function reasonFor(game: Seen, better: Action, played: Action): Reason | null {
  const frame = game.frame();
  const futures = game.futures('judge');
  const factsAfter = (action: Action): Sighting[][] =>
    Array.from({ length: SAMPLES }, (_, sample) => {
      const position = outcomeOf(game, futures, action, sample);
      if (frame.mode === 'duel') return duelFacts(position, isSecondHero(frame));
      return partyFacts(position, frame.view);
    });
  const [ifBest, ifPlayed] = [factsAfter(better), factsAfter(played)];
  const hasFled = [better, played].some((action) => isEscape(game.ruleset, action));

  const reasons = ifBest.flat().map(([fact, subject]): Reason => {
    const meanOf = (samples: Sighting[][]): number =>
      mean(samples.map((it) => it.find(([f, s]) => f === fact && s === subject)?.[2] ?? 0));
    return { fact, subject, best: meanOf(ifBest), played: meanOf(ifPlayed) };
  });
  // Monsters that have been fled from are out of sight, and would be counted as slain.
  const telling = reasons.filter(
    ({ fact }) => !hasFled || !['slain', 'foeHealth', 'fightLeft'].includes(fact),
  );
  const weightOf = (it: Reason): number => (it.best - it.played) * WORTH[it.fact];
  const chief = best(telling, weightOf);
  return chief && weightOf(chief) >= LEAST_WORTH ? chief : null;
}

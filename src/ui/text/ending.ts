import type { Ruleset } from '../../content/ruleset';
import { sum } from '../../core/lists';
import type { Ending } from '../../core/modes';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Score } from '../../game/types';
import { joined, span, type Text } from '../widgets/text';
import type { Role } from '../widgets/theme';
import { living, partyOf, unitName, unitSpan } from './names';
import { count, indefinite } from './phrases';

export interface Epilogue {
  title: string;
  tone: Role;
  lines: Text[];
}

/** "a Jackal", "the Broodmother", "poison". */
export function killerName({ monsters }: Ruleset, by: string | null): string {
  if (by === null) return 'the monsters';
  if (Object.values(monsters).some(({ name, boss }) => boss && name === by)) return `the ${by}`;
  return /^\p{Lu}/u.test(by) ? indefinite(by) : by;
}

function whereItEnded(view: Shown): string {
  if (view.mode === 'campaign')
    return ` in battle ${view.battle} of ${view.ruleset.campaign.battles.length}`;
  return 'depth' in view
    ? ` on floor ${view.depth}, in ${view.ruleset.theme(view.theme).name.replace(/^The/, 'the')}`
    : '';
}

export function endingSentence({ outcome, cause, by }: Ending, view: Shown): Text {
  const where = whereItEnded(view);
  if (outcome === 'draw') return 'The Duel is a draw.';
  if (outcome === 'a' || outcome === 'b') return [unitSpan(view, outcome), ' wins the Duel.'];
  if (cause === 'forfeit') return `You forfeited${where}.`;
  if (cause === 'abandoned') return `You abandoned the Descent${where}.`;
  if (view.mode === 'campaign') {
    if (outcome === 'lost')
      return `The last wizard fell to ${killerName(view.ruleset, by)}${where}.`;
    return span('The last battle is won, and the Campaign with it.', 'good');
  }
  if (outcome === 'lost')
    return [unitSpan(view, 'hero'), ` was slain by ${killerName(view.ruleset, by)}${where}.`];
  const { floors } = view.ruleset;
  const route = 'route' in view ? view.route : undefined;
  const boss = view.ruleset.monster((route ?? floors).at(-1)?.boss ?? '').name;
  return [
    unitSpan(view, 'hero'),
    ` has brought down the ${boss}, ${floors.length} floors below the daylight.`,
  ];
}

/** How near the end was, or what might have turned it. */
function lessonsOfDefeat({ view, ending }: ShownFrame): Text[] {
  if (view.scene !== 'battle' || ending?.cause !== 'slain') return [];
  const standing = living(view.monsters);
  const left = standing.map(({ id, hp, maxHp }) => `${unitName(view, id)} ${hp}/${maxHp}`);
  const lines = left.length > 0 ? [`Still standing: ${left.join(', ')}.`] : [];
  if (view.mode === 'descent') {
    const unused = sum(Object.values(view.items));
    if (unused > 1) lines.push(`${count(unused, 'item')} went unused.`);
  } else if (
    view.rules === 'campaign-boss' &&
    view.wizards.some(({ level }) => level < view.ruleset.wizards.specialLevel - 1)
  ) {
    lines.push('All four wizards face the boss, so share the kills among them next time.');
  }
  return lines.map((line) => span(line, 'dim'));
}

export function endingOf(frame: ShownFrame): Epilogue {
  const { view, ending } = frame;
  if (!ending) return { title: 'Unfinished', tone: 'dim', lines: ['This run is still going.'] };
  const { outcome, cause } = ending;
  const told = endingSentence(ending, view);
  if (view.mode === 'duel') {
    const healths = view.heroes.map(({ id, health }): Text => [unitSpan(view, id), ` ${health}`]);
    const lines = [
      told,
      [`Health after ${count(view.round, 'round')}: `, joined(healths, ', '), '.'],
    ];
    if (outcome === 'draw') return { title: 'Draw', tone: 'info', lines };
    const lost = outcome === 'b' && view.heroes[1].player !== 'human';
    return lost
      ? { title: 'Defeat', tone: 'danger', lines }
      : { title: 'Victory', tone: 'good', lines };
  }
  const party = partyOf(view).map(({ id, level }) => [unitSpan(view, id), ` level ${level}`]);
  const lines = [
    told,
    ...(party.length > 0 ? [[joined(party, ', '), '.']] : []),
    ...lessonsOfDefeat(frame),
  ];
  if (outcome === 'won') return { title: 'Victory', tone: 'good', lines };
  return { title: cause === 'abandoned' ? 'Abandoned' : 'Defeat', tone: 'danger', lines };
}

export function scoreLines({ total, parts }: Score): string[] {
  return [`Score: ${total}`, ...parts.map(({ label, points }) => `  ${label}: ${points}`)];
}

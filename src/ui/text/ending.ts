import { CAMPAIGN_BATTLES } from '../../content/campaign';
import { LAST_FLOOR, floorPlan } from '../../content/floors';
import { MONSTERS, monsterKind } from '../../content/monsters';
import { SPECIAL_LEVEL } from '../../content/spells';
import type { Ending } from '../../core/modes';
import type { Frame, Score } from '../../game/types';
import type { View } from '../../game/views';
import type { Role } from '../widgets/theme';
import { type Text, span } from '../widgets/text';
import { themeWords, unitName, unitSpan, wizardSpan } from './names';
import { count, indefinite, joined } from './phrases';

export interface Epilogue {
  title: string;
  tone: Role;
  lines: Text[];
}

/** "a Jackal", "the Broodmother", "poison". */
export function killerName(by: string | null): string {
  if (by === null) return 'the monsters';
  if (Object.values(MONSTERS).some(({ name, boss }) => boss && name === by)) return `the ${by}`;
  return /^\p{Lu}/u.test(by) ? indefinite(by) : by;
}

function whereItEnded(view: View): string {
  if (view.mode === 'campaign') return ` in battle ${view.battle} of ${CAMPAIGN_BATTLES.length}`;
  return 'depth' in view
    ? ` on floor ${view.depth}, in ${themeWords(view.theme).name.replace(/^The/, 'the')}`
    : '';
}

export function endingSentence({ outcome, cause, by }: Ending, view: View): Text {
  const where = whereItEnded(view);
  if (outcome === 'draw') return 'The Duel is a draw.';
  if (outcome === 'a' || outcome === 'b') return [unitSpan(view, outcome), ' wins the Duel.'];
  if (cause === 'forfeit') return `You forfeited${where}.`;
  if (cause === 'abandoned') return `You abandoned the Descent${where}.`;
  if (view.mode === 'campaign') {
    if (outcome === 'lost') return `The last wizard fell to ${killerName(by)}${where}.`;
    return span('The last battle is won, and the Campaign with it.', 'good');
  }
  if (outcome === 'lost')
    return [unitSpan(view, 'hero'), ` was slain by ${killerName(by)}${where}.`];
  const boss = monsterKind(floorPlan(LAST_FLOOR).boss ?? '').name;
  return [
    unitSpan(view, 'hero'),
    ` has brought down the ${boss}, ${LAST_FLOOR} floors below the daylight.`,
  ];
}

function partyLine(view: View): Text {
  const members = 'wizards' in view ? view.wizards : [];
  const wizards = members.map(({ id, level }): Text => [wizardSpan(id), ` level ${level}`]);
  return joined(
    'hero' in view ? [[unitSpan(view, 'hero'), ` level ${view.hero.level}`], ...wizards] : wizards,
    ', ',
  );
}

/** How near the end was, or what might have turned it. */
function afterthoughts({ view, ending }: Frame): Text[] {
  if (view.scene !== 'battle' || ending?.cause !== 'slain') return [];
  const standing = view.monsters.filter(({ hp }) => hp > 0);
  const left = standing.map(({ id, hp, maxHp }) => `${unitName(view, id)} ${hp}/${maxHp}`);
  const lines = left.length > 0 ? [`Still standing: ${left.join(', ')}.`] : [];
  if (view.mode === 'descent') {
    const unused = Object.values(view.items).reduce((total, held) => total + held, 0);
    if (unused > 1) lines.push(`${count(unused, 'item')} went unused.`);
  } else if (
    view.rules === 'campaign-boss' &&
    view.wizards.some(({ level }) => level < SPECIAL_LEVEL - 1)
  ) {
    lines.push('All four wizards face the boss, so share the kills among them next time.');
  }
  return lines.map((line) => span(line, 'dim'));
}

export function endingOf(frame: Frame): Epilogue {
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
  const lines = [
    told,
    ...('wizards' in view ? [[partyLine(view), '.']] : []),
    ...afterthoughts(frame),
  ];
  if (outcome === 'won') return { title: 'Victory', tone: 'good', lines };
  return { title: cause === 'abandoned' ? 'Abandoned' : 'Defeat', tone: 'danger', lines };
}

export function scoreLines({ total, parts }: Score): string[] {
  return [`Score: ${total}`, ...parts.map(({ label, points }) => `  ${label}: ${points}`)];
}

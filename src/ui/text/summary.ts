import { keyIn } from '../../content/forms';
import type { GameEvent } from '../../core/events';
import type { Setup } from '../../core/modes';
import type { Shown } from '../../game/shown';
import { printable } from '../../storage/text';
import type { Chronicle, Milestone } from '../../storage/types';
import { plainText } from '../widgets/text';
import { endingOf, scoreLines } from './ending';
import { dayOf, modLines } from './history';
import { isElement, MODE_NAMES, packName, unitName } from './names';
import { lastLines } from './narration';
import { capital, count } from './phrases';
import { relicLines } from './sheets';

const LAST_LINES = 25;

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
}

const knows = (abilities: readonly { name: string }[] = []): string =>
  abilities.length > 0 ? `; ${abilities.map(({ name }) => name).join(', ')}` : '';

function partyLines(view: Shown): string[] {
  if (view.mode === 'duel') {
    return view.heroes.map(
      ({ name, strength, agility, health, player }) =>
        `${name}${player === 'human' ? '' : ` (${player} bot)`}: strength ${strength}, agility ${agility}, health ${health}`,
    );
  }
  if (view.scene === 'hero-choice' || view.scene === 'muster') return [];
  const { ruleset } = view;
  const wizards = view.wizards.map(
    ({ id, level, hp, maxHp, spells }) =>
      `${unitName(view, id)}: level ${level}, HP ${hp}/${maxHp}${knows(spells?.map(ruleset.spell).filter(({ needsLevel }) => needsLevel <= level))}`,
  );
  if (view.mode === 'campaign') return wizards;
  const { name, level, hp, maxHp, strength, agility, class: id, techniques } = view.hero;
  const calling = id ? ` ${ruleset.heroClass(id).name.toLowerCase()}` : '';
  const own = techniques?.map(ruleset.move).filter((technique) => technique.class);
  const items = Object.entries(view.items).map(
    ([id, held]) => `${held} ${view.ruleset.item(id).name}`,
  );
  return [
    `${name}: level ${level}${calling}, health ${hp}/${maxHp}, strength ${strength}, agility ${agility}${knows(own)}`,
    ...wizards,
    `Carrying ${[`${view.gold} gold`, count(view.revives, 'revive'), ...items].join(', ')}`,
  ];
}

function milestoneText(event: GameEvent, view: Shown): string | null {
  const who = (id: string): string =>
    isElement(id) || id === 'hero' ? unitName(view, id) : 'A duellist';
  switch (event.type) {
    case 'battle-began': {
      const kinds = event.monsters.map(({ kind }) => kind);
      return kinds.length > 0 ? `fought ${packName(view.ruleset, kinds)}` : null;
    }
    case 'battle-ended':
      return event.result === 'fled' ? 'fled' : null;
    case 'joined':
      return view.mode === 'descent' ? `the ${event.wizard} wizard joined` : null;
    case 'relic-taken':
      return `took the ${view.ruleset.relic(event.relic).name}`;
    case 'drafted': {
      const key = keyIn(event);
      const { name } = isElement(event.unit) ? view.ruleset.spell(key) : view.ruleset.move(key);
      return `${who(event.unit)} learned ${name}`;
    }
    case 'level-up':
      return `${who(event.unit)} reached level ${event.level}`;
    case 'fell':
      return `${who(event.unit)} fell`;
    case 'revived':
      return `${who(event.wizard)} was revived`;
    case 'duel-settled':
      return `${event.result === 'drawn' ? 'drew' : event.result} a Duel with a rival`;
    default:
      return null;
  }
}

/** A heading for each floor or battle, and under it what happened there. */
function journeyOf(milestones: readonly Milestone[], view: Shown): string[] {
  let battles = 0;
  return milestones.flatMap(({ event }) => {
    if (event.type === 'floor-entered')
      return [`Floor ${event.depth}: ${view.ruleset.theme(event.theme).name}`];
    const told = milestoneText(event, view);
    if (told === null) return [];
    if (view.mode === 'campaign' && event.type === 'battle-began')
      return [`Battle ${++battles}: ${told}`];
    return [`  ${/^[a-z]/.test(told) && !('unit' in event) ? capital(told) : told}`];
  });
}

/** What a friend needs besides the seed, to play the same game. */
function variantOf(setup: Setup): string {
  if (setup.mode === 'duel') return `, ${setup.format} format`;
  if (setup.mode !== 'descent' || !setup.ruleset) return '';
  return `, ${setup.ruleset} rules${setup.difficulty ? `, difficulty ${setup.difficulty}` : ''}`;
}

/** The plain text that a finished run leaves to share. */
export function summarize({ entry, score, milestones, lastFrames }: Chronicle): string {
  const lines = [
    `BattleCode: ${MODE_NAMES[entry.mode]}${variantOf(entry.setup)}`,
    ...modLines(entry.setup),
    `Seed: ${entry.seed}`,
    `Played: ${dayOf(entry)}, ${count(entry.steps, 'step')}`,
  ];
  const last = lastFrames.at(-1);
  if (last) {
    const { view } = last;
    const { title, lines: ending } = endingOf(last);
    lines.push(
      ...section(title, ending.map(plainText)),
      '',
      ...scoreLines(score),
      ...section(view.mode === 'duel' ? 'Heroes' : 'Party', partyLines(view)),
      ...section('Relics', 'relics' in view ? relicLines(view).map(plainText) : []),
      ...section(
        view.mode === 'descent' ? 'The way down' : 'The battles',
        view.mode === 'duel' ? [] : journeyOf(milestones, view),
      ),
      ...section('The last turns', lastLines(lastFrames, LAST_LINES).map(plainText)),
    );
  }
  return `${lines.map(printable).join('\n')}\n`;
}

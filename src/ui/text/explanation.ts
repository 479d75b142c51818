import type { Shown, ShownFrame } from '../../game/shown';
import type { BattleView, DescentBattleView, MonsterView } from '../../game/views';
import type { Selection } from '../menus/battle-menu';
import type { Entry } from '../menus/entry';
import { menuOf } from '../menus/menu';
import { joined, plainText, span, type Text } from '../widgets/text';
import { cardTerms } from './monsters';
import { depthOf, living, packName, partyOf, unitName } from './names';
import { riskText } from './odds';
import { doubtText, outcomeLines } from './outcome';
import { count, listOf, sentence, uncapital } from './phrases';
import { groundRule, openingRule, rungRule } from './rules';
import { statusLines } from './rules/statuses';
import { sheetOf } from './sheets';
import { workingsFor, workingText } from './sums';

/** One thing on the battle screen that can be asked about. It is worded only when it is asked for. */
export interface Explanation {
  /** The name of a choice, or the id of a unit. */
  id: string;
  title: string;
  lines(): Text[];
}

const part = (title: string, lines: readonly Text[]): Text[] =>
  lines.length > 0 ? ['', span(title, 'heading'), ...lines] : [];

const SIGNS: readonly (readonly [string, string])[] = [
  ['5-24 damage', 'the least and the most that a choice can deal, over every roll.'],
  ['5-24 kills 65%', 'the same, and the share of rolls that slay the monster.'],
  ['kills 65%?', 'the monster is unchecked, so the true chance may differ.'],
  ['should kill', 'every roll slays the monster, unless it turns out to resist.'],
  ['12 in all', 'the damage to all monsters together. Each card shows its own part.'],
  ['(6)', "the stamina that a hero's move costs. One with HP costs that health too."],
  ['(Flee)', 'a choice that is closed now. The cursor on it says why.'],
  ['●●○ ◆◇', 'casts left and spent: round for level 2 spells, diamonds for level 3.'],
  ['+', 'after a name: the improved form of a technique or a spell.'],
  ['hits Ada for 6', 'what a monster will do after your turns, before any block or ward.'],
  ['winds up for 18', 'a blow of that size is on its way. Nothing lands this round.'],
  ['guards for 10', "so much comes off the hero's attack this round. Spells get through."],
  ['armour 2', "so much comes off each of the hero's attacks. Spells get through."],
  ['fears fire', 'that element does double damage. One that it resists does half.'],
  ['unchecked', 'what it fears or resists is not known. The odds assume neither.'],
  ['Ada takes 8-14', 'what the round would cost, were the choice at the cursor your last in it.'],
  ['falls 35%', 'the chance that this is fatal. "was" gives the figure without that choice.'],
  ['▼', 'there is more than fits. Aim at that monster, or ask about it here.'],
];

function choiceLines(view: Shown<BattleView>, { about, disabled, action }: Entry): Text[] {
  const rule = joined([disabled ? span(sentence(disabled), 'warn') : '', about ?? '']);
  if (!action || action.type === 'forfeit') return [rule];
  const doubt = doubtText(view, action);
  const risks = riskText(view, action).map((risk) => [risk, '.']);
  return [
    rule,
    ...part('What it does', [...outcomeLines(view, action), ...(doubt ? [sentence(doubt)] : [])]),
    ...part(
      'The sums',
      workingsFor(view, action).map((it) => workingText(view, it)),
    ),
    ...part('If the round ends with it', risks),
  ];
}

function monsterLines(view: Shown<BattleView>, monster: MonsterView): Text[] {
  const sums = view.odds.workings(monster.id).map((it) => workingText(view, it));
  return [...sums, ...sheetOf(view, monster.id)];
}

/** Every status and mark that the screen names, under whoever it is named for. */
function termLines(view: Shown<BattleView>): Text[] {
  return [
    ...living(view.monsters).map((it) => part(unitName(view, it.id), cardTerms(view, it))),
    ...living(partyOf(view)).map((it) =>
      part(unitName(view, it.id), statusLines(view.ruleset, it, depthOf(view))),
    ),
  ]
    .flat()
    .slice(1);
}

/** What the region, the difficulty and a nearby pack bring to a battle. */
function worldLines(view: Shown<DescentBattleView>): Text[] {
  const { ruleset, theme, depth, coming, difficulty = 0 } = view;
  const { hazard = [] } = ruleset.regions[theme] ?? {};
  const rungs = ruleset.ladder.slice(0, difficulty);
  return [
    ...(coming
      ? [
          `From round ${coming.round}, if the battle lasts, ${packName(ruleset, coming.kinds)} will join it.`,
        ]
      : []),
    ...(hazard.length > 0
      ? [
          `${ruleset.theme(theme).name}, as a battle begins: ${uncapital(openingRule(ruleset, hazard, depth))}`,
        ]
      : []),
    ...rungs.map(({ name }, index) => `${name}: ${rungRule(ruleset, index + 1, depth)}`),
  ];
}

function battleLines(view: Shown<BattleView>): Text[] {
  const { ruleset, ground, reach, rage, rules } = view;
  const { calmRounds, ragePercent } = ruleset.battles[rules];
  return [
    ...(view.mode === 'descent' ? worldLines(view) : []),
    `It is fought on ${groundRule(ruleset, ground)}.`,
    ...(reach === null ? [] : [`Corridor: only the first ${reach} monsters can act each round.`]),
    ...(calmRounds === null
      ? []
      : [
          `Enraged: after ${count(calmRounds, 'round')}, blows grow by ${ragePercent}% a round. They are up ${rage}% now.`,
        ]),
  ];
}

/** The statuses, the choices on offer, everyone in the battle, the battle itself, and the screen's own signs. */
export function explanationsOf(view: Shown<BattleView>, entries: readonly Entry[]): Explanation[] {
  const unit = (id: string, lines: () => Text[]): Explanation => ({
    id,
    title: unitName(view, id),
    lines,
  });
  const terms = termLines(view);
  return [
    ...(terms.length > 0 ? [{ id: 'statuses', title: 'Statuses', lines: () => terms }] : []),
    ...entries.map((entry) => ({
      id: `choice ${entry.name}`,
      title: plainText(entry.label),
      lines: () => choiceLines(view, entry),
    })),
    ...living(view.monsters).map((monster) => unit(monster.id, () => monsterLines(view, monster))),
    ...partyOf(view).map(({ id }) => unit(id, () => sheetOf(view, id))),
    { id: 'battle', title: 'This battle', lines: () => battleLines(view) },
    {
      id: 'signs',
      title: 'Signs and words',
      lines: () => SIGNS.map(([sign, meaning]) => [span(sign, 'key'), `: ${meaning}`]),
    },
  ];
}

/** For plain text: whatever has the words in its title, or else each line that has them. */
export function explanationLines(frame: ShownFrame, query = '', selection: Selection = {}): Text[] {
  const { view } = frame;
  if (view.scene !== 'battle') return ['There is no battle to explain. Try help and a word.'];
  const all = explanationsOf(view, menuOf(frame, selection));
  const titles = listOf(
    all.map(({ title }) => title),
    'or',
  );
  const offer = `Type why and a word that you have seen here, or a name: ${titles}.`;
  if (!query) return [offer];
  const mentions = (text: Text): boolean =>
    plainText(text).toLowerCase().includes(query.toLowerCase());
  const named = all.filter(({ title }) => mentions(title));
  if (named.length > 0)
    return named.flatMap(({ title, lines }) => [`${title}:`, ...lines().filter(Boolean)]);
  const found = new Set(all.flatMap(({ lines }) => lines().filter(mentions).map(plainText)));
  return found.size > 0 ? [...found] : [`Nothing here has that word. ${offer}`];
}

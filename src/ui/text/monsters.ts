import type { Ruleset } from '../../content/ruleset';
import { type MonsterKind, type MonsterMove, type StrikeAim } from '../../content/schema/monsters';
import type { Range } from '../../core/dice';
import { ELEMENTS, type Affinity, type Element } from '../../core/elements';
import { percentOf } from '../../core/figure';
import type { Shown } from '../../game/shown';
import type { BattleView, Knowledge, MonsterView, PartyView } from '../../game/views';
import { span, spansOf, type Text } from '../widgets/text';
import { intentLong, kindNote, strikeRange, wordingIn } from './intents';
import { affinityWord, depthOf, element, familyName } from './names';
import { capital, range, styledList } from './phrases';
import { holdingRule, holdTag, quirksOf } from './quirks';
import { effectsText } from './rules/effects';
import { statusLines } from './rules/statuses';
import { termsFor } from './rules/terms';
import { MONSTER_VOICE, type Wording } from './rules/wording';

/** What the run has learned about a family. */
export const knowledgeOf = ({ bestiary }: Pick<PartyView, 'bestiary'>, family: string): Knowledge =>
  bestiary.families[family] ?? { vulnerability: null, resistance: null };

const VICTIMS: Readonly<Record<StrikeAim, string>> = {
  hero: 'the hero',
  wizard: 'the wizard',
  any: 'hero or wizard',
  weakest: 'whoever has least HP',
  both: 'everyone on the field',
};

const aside = (line: string): Text => span(line, 'dim');

export function affinity(value: Affinity | null): Text {
  if (value === null) return span('unknown', 'dim');
  return value === 'none' ? span('none', 'dim') : element(value);
}

/** "fears ice" and "resists fire", as far as they are known, or else "unchecked". */
export function knowledgeTags(knowledge: Knowledge, exposedTo: readonly Element[] = []): Text[] {
  const { vulnerability, resistance } = knowledge;
  const feared = ELEMENTS.filter((it) => it === vulnerability || exposedTo.includes(it));
  const tags = [
    ...feared.map((it) => [span('fears ', 'dim'), element(it)]),
    ...(vulnerability === 'none' && feared.length === 0 ? [span('fears nothing', 'dim')] : []),
    ...(resistance ? [[span('resists ', 'dim'), spansOf(affinityWord(resistance), 'dim')]] : []),
  ];
  return tags.length > 0 ? tags : [span('unchecked', 'dim')];
}

/** The same as a sentence. */
export function knowledgeSentence(
  { vulnerability, resistance }: Knowledge,
  exposedTo: readonly Element[] = [],
): Text {
  const known: Text =
    vulnerability === null && resistance === null
      ? 'Not checked yet.'
      : [
          vulnerability
            ? ['Fears ', affinityWord(vulnerability), '. ']
            : 'Vulnerability unchecked. ',
          resistance ? ['Resists ', affinityWord(resistance), '.'] : 'Resistance unchecked.',
        ];
  return exposedTo.length > 0
    ? [known, ' Exposed to ', styledList(exposedTo.map(element)), '.']
    : known;
}

function moveText(move: MonsterMove, blow: Range, wording: Wording): string {
  const effects = effectsText(move.effects, wording);
  const gone = move.spends ? ' Then it is gone.' : '';
  if (!move.strike) {
    const rule = effects || kindNote(wording.ruleset, move.kind);
    return `${capital(move.name)}${rule ? `: ${rule}` : ''}.${gone}`;
  }
  const { aim, percent } = move.strike;
  const damage = range(strikeRange(blow, percent));
  return `${capital(move.name)}: ${damage} to ${VICTIMS[aim]}.${effects ? ` A wound also ${effects}.` : ''}${gone}`;
}

function patternLines(
  moves: readonly MonsterMove[],
  blow: Range,
  wording: Wording,
  next?: number,
): Text[] {
  return moves.map((move, index) => [
    span(moves.length > 1 ? `${index + 1}. ` : '', 'dim'),
    moveText(move, blow, wording),
    next !== undefined && moves.length > 1 && next % moves.length === index
      ? span(' ◀ next', 'accent')
      : '',
  ]);
}

/** For a monster in a battle, it marks the move that follows the one on show. */
function behaviourOf(kind: MonsterKind, blow: Range, wording: Wording, live?: MonsterView): Text[] {
  const { ruleset, depth } = wording;
  const nextIn = (phase: number): number | undefined =>
    live?.phase === phase ? live.moves : undefined;
  const phases = kind.phases ?? [];
  return [
    ...quirksOf(ruleset, kind, depth).map((line) => span(line, 'warn')),
    span(kind.moves.length > 1 ? 'Its moves, in order:' : 'Its move:', 'heading'),
    ...patternLines(kind.moves, blow, wording, nextIn(0)),
    ...phases.flatMap(({ belowPercent, cry, effects: begins, moves, family }, index) => [
      [
        span(`Below ${belowPercent}% HP:`, 'heading'),
        begins.length > 0 ? ` ${cry}. It ${effectsText(begins, wording)}.` : ` ${cry}.`,
      ],
      ...(family ? [`It then has the fear and the resistance of all ${family}.`] : []),
      ...patternLines(moves, blow, wording, nextIn(index + 1)),
    ]),
  ];
}

/** What sets a captain apart, for the map: its quirks, or else what its moves and phases bring. */
export function captainRule(ruleset: Ruleset, kind: MonsterKind, depth: number): string {
  const wording = { ruleset, depth, voice: MONSTER_VOICE };
  const moments = [
    ...kind.moves.map(({ name, strike, effects }) => ({
      when: `When it ${name}${strike ? ' and draws blood' : ''}`,
      effects,
    })),
    ...(kind.phases ?? []).map(({ belowPercent, effects }) => ({
      when: `Below ${belowPercent}% HP`,
      effects,
    })),
  ];
  const deeds = moments
    .filter(({ effects }) => effects.length > 0)
    .map(({ when, effects }) => `${when}, it ${effectsText(effects, wording)}.`);
  const quirks = quirksOf(ruleset, kind, depth);
  return (quirks.length > 0 ? quirks : deeds).join(' ');
}

/** What follows a monster's name as it enters a phase. What it fears now may not be known yet. */
export function phaseText({ phases }: MonsterKind, phase: number): Text {
  const { cry = 'changes', family } = phases?.[phase - 1] ?? {};
  return span(` ${cry}: a new phase!${family ? ' What it fears may have changed.' : ''}`, 'warn');
}

/** What each status and mark on a monster's card means: those that it bears, and those that it names. */
export function cardTerms(view: Shown<BattleView>, monster: MonsterView): Text[] {
  const [{ ruleset }, depth] = [view, depthOf(view)];
  const { modifiers, triggers = [] } = ruleset.monster(monster.kind);
  // What its arrival gave is among its statuses, or else is over.
  const quirks = { modifiers, triggers: triggers.filter(({ on }) => on !== 'arrival') };
  const rules = view.mode === 'descent' ? [{ effects: monster.intent?.effects }, quirks] : [];
  const borne = Object.keys(monster.statuses).filter((id) => monster.statuses[id]);
  return [...termsFor(ruleset, rules, depth, borne), ...statusLines(ruleset, monster, depth)];
}

export function describeMonster(view: Shown<BattleView>, monster: MonsterView): Text[] {
  const kind = view.ruleset.monster(monster.kind);
  const hp = `HP ${monster.hp}/${monster.maxHp}`;
  const acts = monster.intent && monster.hp > 0;
  const terms = cardTerms(view, monster);
  const others = termsFor(view.ruleset, [kind], depthOf(view)).filter((it) => !terms.includes(it));
  return [
    span(kind.flavour, 'dim'),
    view.mode === 'campaign'
      ? `Level ${monster.level}. ${hp}. Slashes for ${range(monster.blow)}.`
      : `${capital(familyName(monster.family))}. ${hp}. Armour ${monster.armour}.`,
    knowledgeSentence(monster, monster.exposedTo),
    ...(view.mode === 'descent' && acts ? [['This round it ', intentLong(view, monster)]] : []),
    ...terms,
    ...(monster.holdsAt === undefined
      ? []
      : [`It ${holdTag(monster)}: ${holdingRule(view.ruleset)}`]),
    ...(view.mode === 'descent'
      ? [...behaviourOf(kind, monster.blow, wordingIn(view), monster), ...others.map(aside)]
      : []),
  ];
}

/** Its numbers are those of the present floor. */
export function bestiaryEntry(
  view: Pick<Shown<PartyView>, 'ruleset' | 'depth' | 'bestiary'>,
  id: string,
): Text[] {
  const kind = view.ruleset.monster(id);
  const floor = view.ruleset.floor(view.depth);
  const hp = percentOf(floor.hp, kind.hpPercent);
  return [
    span(kind.flavour, 'dim'),
    `${capital(familyName(kind.family))}. On this floor: HP ${hp}, armour ${floor.armour + (kind.armour ?? 0)}.`,
    knowledgeSentence(knowledgeOf(view, kind.family)),
    ...behaviourOf(kind, floor.blow, { ...view, voice: MONSTER_VOICE }),
    ...termsFor(view.ruleset, [kind], view.depth).map(aside),
  ];
}

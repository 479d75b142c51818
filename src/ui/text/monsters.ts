import {
  moveOf,
  type MonsterKind,
  type MonsterMove,
  type StrikeAim,
} from '../../content/schema/monsters';
import type { Range } from '../../core/dice';
import type { Affinity, Element } from '../../core/elements';
import type { Shown } from '../../game/shown';
import type { BattleView, IntentView, Knowledge, MonsterView, PartyView } from '../../game/views';
import { bold, joined, span, widthOf, type Text } from '../widgets/text';
import type { Role } from '../widgets/theme';
import { affinityWord, depthOf, element, familyName, unitSpan } from './names';
import { capital, range, styledList } from './phrases';
import { quirksOf } from './quirks';
import { effectsText, effectTag, MONSTER_VOICE, type Wording } from './rules/effects';
import { statusLines, termsOf } from './rules/statuses';

/** What the run has learned about a family. */
export const knowledgeOf = ({ bestiary }: PartyView, family: string): Knowledge =>
  bestiary.families[family] ?? { vulnerability: null, resistance: null };

const INTENTS: Readonly<Record<MonsterMove['kind'], { verb: string; role: Role }>> = {
  strike: { verb: 'strikes', role: 'danger' },
  guard: { verb: 'guards', role: 'info' },
  'wind-up': { verb: 'winds up', role: 'warn' },
  heal: { verb: 'heals', role: 'good' },
  summon: { verb: 'summons', role: 'magic' },
  curse: { verb: 'curses', role: 'magic' },
  boost: { verb: 'boosts', role: 'warn' },
  flee: { verb: 'runs off', role: 'info' },
  idle: { verb: 'does nothing', role: 'dim' },
};

const KIND_NOTES: Partial<Record<MonsterMove['kind'], string>> = {
  guard: "takes a d20 off the hero's attack this round",
  'wind-up': 'gets ready for a bigger move',
};

const VICTIMS: Readonly<Record<StrikeAim, string>> = {
  hero: 'the hero',
  wizard: 'the wizard',
  any: 'hero or wizard',
  weakest: 'whoever has least HP',
  both: 'everyone on the field',
};

const SHORT_NAME_COLUMNS = 8;

const wordingIn = (view: Shown<BattleView | PartyView>): Wording => ({
  ruleset: view.ruleset,
  depth: depthOf(view),
  voice: MONSTER_VOICE,
});

export function affinity(value: Affinity | null): Text {
  if (value === null) return span('?', 'dim');
  return value === 'none' ? span('none', 'dim') : element(value);
}

/** "weak ice  resists ?". */
export function knowledgeText(knowledge: Knowledge, exposedTo: readonly Element[] = []): Text {
  const exposed = exposedTo.filter((name) => name !== knowledge.vulnerability).map(element);
  const weak = joined([affinity(knowledge.vulnerability), ...exposed], '+');
  return [span('weak ', 'dim'), weak, span('  resists ', 'dim'), affinity(knowledge.resistance)];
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
            ? ['Weak to ', affinityWord(vulnerability), '. ']
            : 'Vulnerability unknown. ',
          resistance ? ['Resists ', affinityWord(resistance), '.'] : 'Resistance unknown.',
        ];
  return exposedTo.length > 0
    ? [known, ' Exposed to ', styledList(exposedTo.map(element)), '.']
    : known;
}

function blowsShort(view: Shown<BattleView>, { blows }: IntentView): Text {
  const victim = (id: string): Text => {
    const name = unitSpan(view, id);
    return widthOf(name) > SHORT_NAME_COLUMNS ? span('hero', 'hero') : name;
  };
  const amounts = blows.map(({ amount }) => amount);
  const amount = bold(range({ min: Math.min(...amounts), max: Math.max(...amounts) }), 'danger');
  const [first] = blows;
  const whom =
    first && blows.length === 1 ? victim(first.target) : blows.length === 2 ? 'both' : 'all';
  return ['hits ', whom, ' ', amount];
}

function scaled({ min, max }: Range, percent: number): Range {
  const part = (amount: number): number => Math.max(1, Math.round((amount * percent) / 100));
  return { min: part(min), max: part(max) };
}

/** The blow that a wind-up leads to, as things stand. */
function comingBlow(view: Shown<BattleView>, monster: MonsterView): string | undefined {
  if (monster.intent?.kind !== 'wind-up') return undefined;
  const { strike } = moveOf(view.ruleset.monster(monster.kind), monster.phase, monster.moves);
  if (!strike) return undefined;
  const { min, max } = scaled(monster.blow, strike.percent);
  const felt = (base: number): number => view.odds.blow(monster.id, base);
  return range({ min: felt(min), max: felt(max) });
}

export function intentShort(view: Shown<BattleView>, monster: MonsterView): Text {
  const { intent } = monster;
  if (view.mode === 'campaign') return `slashes for ${range(monster.blow)}`;
  if (!intent) return '';
  const [effect] = intent.effects;
  const { verb, role } = INTENTS[intent.kind];
  if (intent.blows.length > 0)
    return [
      blowsShort(view, intent),
      effect ? span(` +${effectTag(view.ruleset, effect)}`, 'warn') : '',
    ];
  if (intent.kind === 'idle') return span(intent.name, role);
  const coming = comingBlow(view, monster);
  if (coming) return span(`${verb} for ${coming}`, role);
  return span(effect?.do === 'status' ? `${verb}: ${effectTag(view.ruleset, effect)}` : verb, role);
}

/** A verb phrase to follow the monster's name, with its full stop. */
export function intentLong(view: Shown<BattleView>, monster: MonsterView): Text {
  const { intent } = monster;
  if (view.mode === 'campaign') return `slashes for ${range(monster.blow)}.`;
  if (!intent) return '';
  const effects = effectsText(intent.effects, wordingIn(view));
  if (intent.blows.length === 0) {
    const coming = comingBlow(view, monster);
    const rule = effects || (coming ? `its next blow is about ${coming}` : KIND_NOTES[intent.kind]);
    return [span(intent.name, INTENTS[intent.kind].role), rule ? `: ${rule}.` : '.'];
  }
  const blows = intent.blows.map(({ target, amount }): Text => [
    span(amount, 'danger'),
    ' to ',
    unitSpan(view, target),
  ]);
  return [`${intent.name}: `, styledList(blows), effects ? `. A wound also ${effects}.` : '.'];
}

function moveText(move: MonsterMove, blow: Range, wording: Wording): string {
  const effects = effectsText(move.effects, wording);
  if (!move.strike) {
    const rule = effects || KIND_NOTES[move.kind];
    return rule ? `${capital(move.name)}: ${rule}.` : `${capital(move.name)}.`;
  }
  const { aim, percent } = move.strike;
  const damage = range(scaled(blow, percent));
  return `${capital(move.name)}: ${damage} to ${VICTIMS[aim]}.${effects ? ` A wound also ${effects}.` : ''}${move.spends ? ' Then it is gone.' : ''}`;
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
  const effects = [
    ...kind.moves,
    ...(kind.triggers ?? []),
    ...phases,
    ...phases.flatMap(({ moves }) => moves),
  ].flatMap((part) => part.effects);
  return [
    ...quirksOf(ruleset, kind, depth).map((line) => span(line, 'warn')),
    span(kind.moves.length > 1 ? 'Its moves, in order:' : 'Its move:', 'heading'),
    ...patternLines(kind.moves, blow, wording, nextIn(0)),
    ...phases.flatMap(({ belowPercent, cry, effects: begins, moves }, index) => [
      [
        span(`Below ${belowPercent}% HP:`, 'heading'),
        begins.length > 0 ? ` ${cry}. It ${effectsText(begins, wording)}.` : ` ${cry}.`,
      ],
      ...patternLines(moves, blow, wording, nextIn(index + 1)),
    ]),
    ...termsOf(ruleset, effects, depth).map((line) => span(line, 'dim')),
  ];
}

export function describeMonster(view: Shown<BattleView>, monster: MonsterView): Text[] {
  const kind = view.ruleset.monster(monster.kind);
  const hp = `HP ${monster.hp}/${monster.maxHp}`;
  const acts = monster.intent && monster.hp > 0;
  return [
    span(kind.flavour, 'dim'),
    view.mode === 'campaign'
      ? `Level ${monster.level}. ${hp}. Slashes for ${range(monster.blow)}.`
      : `${capital(familyName(monster.family))}. ${hp}. Armour ${monster.armour}.`,
    knowledgeSentence(monster, monster.exposedTo),
    ...(view.mode === 'descent' && acts ? [['This round it ', intentLong(view, monster)]] : []),
    ...statusLines(view.ruleset, monster, depthOf(view)),
    ...(view.mode === 'descent' ? behaviourOf(kind, monster.blow, wordingIn(view), monster) : []),
  ];
}

/** Its numbers are those of the present floor. */
export function bestiaryEntry(view: Shown<PartyView>, id: string): Text[] {
  const kind = view.ruleset.monster(id);
  const floor = view.ruleset.floor(view.depth);
  const hp = Math.round((floor.hp * kind.hpPercent) / 100);
  return [
    span(kind.flavour, 'dim'),
    `${capital(familyName(kind.family))}. On this floor: HP ${hp}, armour ${floor.armour + (kind.armour ?? 0)}.`,
    knowledgeSentence(knowledgeOf(view, kind.family)),
    ...behaviourOf(kind, floor.blow, wordingIn(view)),
  ];
}

import type { Ruleset } from '../../content/ruleset';
import { moveOf, type MonsterMove } from '../../content/schema/monsters';
import type { Range } from '../../core/dice';
import type { Shown } from '../../game/shown';
import type { BattleView, IntentView, MonsterView, PartyView } from '../../game/views';
import type { Role } from '../widgets';
import { bold, span, widthOf, type Text } from '../widgets/text';
import { depthOf, unitSpan } from './names';
import { listOf, range, styledList } from './phrases';
import { effectBrief } from './quirks';
import { effectsText } from './rules/effects';
import { MONSTER_VOICE, type Wording } from './rules/wording';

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

const SHORT_NAME_COLUMNS = 8;

export const wordingIn = (view: Shown<BattleView | PartyView>): Wording => ({
  ruleset: view.ruleset,
  depth: depthOf(view),
  voice: MONSTER_VOICE,
});

/** What a move does by its kind alone. */
export function kindNote({ heroes }: Ruleset, kind: MonsterMove['kind']): string | undefined {
  if (kind === 'guard') return `takes ${range(heroes.guard)} off the hero's attack this round`;
  return kind === 'wind-up' ? 'gets ready for a bigger move' : undefined;
}

export function strikeRange({ min, max }: Range, percent: number): Range {
  const part = (amount: number): number => Math.max(1, Math.round((amount * percent) / 100));
  return { min: part(min), max: part(max) };
}

/** The blow that a wind-up leads to, if the monster is left alone, and how many rounds away it is. */
function comingBlow(
  view: Shown<BattleView>,
  { id, kind, intent, phase, moves, blow }: MonsterView,
): { damage: string; rounds: number } | undefined {
  if (intent?.kind !== 'wind-up') return undefined;
  const monster = view.ruleset.monster(kind);
  const pattern = monster.phases?.[phase - 1]?.moves ?? monster.moves;
  const coming = pattern.map((_, ahead) => moveOf(monster, phase, moves + ahead).strike);
  const strike = coming.find(Boolean);
  if (!strike) return undefined;
  const rounds = coming.indexOf(strike) + 1;
  return { damage: range(view.odds.blow(id, strikeRange(blow, strike.percent), rounds)), rounds };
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
  return ['hits ', whom, ' for ', amount];
}

/** What a monster will do, as a few words for each part of it. */
export function intentTags(view: Shown<BattleView>, monster: MonsterView): Text[] {
  const { intent } = monster;
  if (view.mode === 'campaign') return [`slashes for ${range(monster.blow)}`];
  if (!intent) return [];
  const { verb, role } = INTENTS[intent.kind];
  const briefs = new Set(intent.effects.map((it) => effectBrief(view.ruleset, it, view.depth)));
  const effects = Array.from(briefs, (brief) => span(brief, intent.blows.length ? 'warn' : role));
  if (intent.blows.length > 0) return [blowsShort(view, intent), ...effects];
  if (intent.kind === 'idle') return [span(intent.name, role)];
  if (intent.kind === 'guard')
    return [span(`${verb} for ${range(view.ruleset.heroes.guard)}`, role), ...effects];
  const coming = comingBlow(view, monster);
  if (!coming) return effects.length > 0 ? effects : [span(verb, role)];
  const wait = coming.rounds > 1 ? [span(`due in ${coming.rounds} rounds`, role)] : [];
  return [span(`${verb} for ${coming.damage}`, role), ...wait, ...effects];
}

/** A verb phrase to follow the monster's name, with its full stop. */
export function intentLong(view: Shown<BattleView>, monster: MonsterView): Text {
  const { intent } = monster;
  if (view.mode === 'campaign') return `slashes for ${range(monster.blow)}.`;
  if (!intent) return '';
  const effects = effectsText(intent.effects, wordingIn(view));
  if (intent.blows.length === 0) {
    const coming = comingBlow(view, monster);
    const due = coming && coming.rounds > 1 ? `in ${coming.rounds} rounds` : 'next round';
    const blow = coming ? `a blow of ${coming.damage} comes ${due}` : '';
    const rule = listOf([effects, blow]) || kindNote(view.ruleset, intent.kind);
    return [span(intent.name, INTENTS[intent.kind].role), rule ? `: ${rule}.` : '.'];
  }
  const blows = intent.blows.map(({ target, amount }): Text => [
    span(amount, 'danger'),
    ' to ',
    unitSpan(view, target),
  ]);
  return [`${intent.name}: `, styledList(blows), effects ? `. A wound also ${effects}.` : '.'];
}

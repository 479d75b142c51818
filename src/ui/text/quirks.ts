import type { Ruleset } from '../../content/ruleset';
import type { MonsterKind } from '../../content/schema/monsters';
import type { Modifier, MonsterMoment, Stat } from '../../content/vocabulary/passives';
import type { MonsterView } from '../../game/views';
import { sentence, signed } from './phrases';
import { MONSTER_VOICE, type Wording, effectTag } from './rules/effects';
import { modifierClauses } from './rules/modifiers';
import { triggerText } from './rules/triggers';

const MOMENT_TAGS: Readonly<Record<MonsterMoment, string | null>> = {
  // What an arrival gives is on show as a status.
  arrival: null,
  attacked: 'on hit',
  spelled: 'on spell',
  death: 'on death',
  'ally-death': 'avenges',
  'round-end': 'each round',
};

/** Any other stat is tagged with its own id. */
const STAT_TAGS: Partial<Record<Stat, string>> = {
  'attack-damage-taken': 'attacks',
  'spell-damage-taken': 'spells',
};

/** What sets a kind apart besides its moves. */
export function quirksOf(ruleset: Ruleset, kind: MonsterKind, depth: number): string[] {
  const { modifiers = [], triggers = [], bodyguard, staggerPercent } = kind;
  const facing = (target: string): Wording => ({
    ruleset,
    depth,
    voice: { ...MONSTER_VOICE, target },
  });
  return [
    ...modifiers.flatMap((modifier) => modifierClauses(modifier, facing('its foe'))).map(sentence),
    bodyguard ? 'Bodyguard: the hero cannot attack past it.' : '',
    staggerPercent ? `Losing ${staggerPercent}% of its HP in one round cancels its move.` : '',
    ...triggers
      .map((it) => triggerText(it, facing(it.on === 'attacked' ? 'the hero' : 'the caster')))
      .map(({ moment, deed }) => `${moment}, it ${deed}.`),
  ].filter(Boolean);
}

function modifierTag({ stat, add, percent, when }: Modifier): string {
  const changes = [add && signed(add), percent && `${signed(percent)}%`, when && 'at times'];
  return [STAT_TAGS[stat] ?? stat.replaceAll('-', ' '), ...changes.filter(Boolean)].join(' ');
}

/** The same in two or three words each, for a card with no room for sentences. */
export function quirkTags(ruleset: Ruleset, { kind, maxHp, hurt }: MonsterView): string[] {
  const { modifiers = [], triggers = [], bodyguard, staggerPercent = 0 } = ruleset.monster(kind);
  const toStagger = Math.ceil((maxHp * staggerPercent) / 100) - hurt;
  return [
    ...modifiers.map(modifierTag),
    bodyguard ? 'bodyguard' : '',
    toStagger > 0 ? `${toStagger} staggers it` : '',
    ...triggers.map(({ on, effects: [effect] }) => {
      if (!MOMENT_TAGS[on] || !effect) return '';
      return `${MOMENT_TAGS[on]}: ${effect.do === 'summon' ? 'summons' : effectTag(ruleset, effect)}`;
    }),
  ].filter(Boolean);
}

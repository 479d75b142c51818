import { monsterKind } from '../../content/monsters';
import type { MonsterKind } from '../../content/monsters/kind';
import type { MonsterMoment, Traits } from '../../core/effects';
import type { MonsterView } from '../../game/views';
import { MONSTER_VOICE, effectTag, effectsText } from './effects';

const MOMENTS: Readonly<Record<MonsterMoment, { long: string; short: string | null }>> = {
  // What an arrival gives is on show as a status.
  arrival: { long: 'When it arrives', short: null },
  attacked: { long: 'When the hero hits it', short: 'on hit' },
  spelled: { long: 'When a spell hits it', short: 'on spell' },
  death: { long: 'When it dies', short: 'on death' },
  'ally-death': { long: 'When an ally dies', short: 'avenges' },
  'round-end': { long: 'When a round ends', short: 'each round' },
};

function traitLines({ spellShield, weaponShield, bodyguard, staggerPercent }: Traits): string[] {
  return [
    spellShield ? `Takes ${spellShield}% less from spells.` : '',
    weaponShield ? `Takes ${weaponShield}% less from the hero's attacks.` : '',
    bodyguard ? 'Bodyguard: the hero cannot attack past it.' : '',
    staggerPercent ? `Losing ${staggerPercent}% of its HP in one round cancels its move.` : '',
  ].filter(Boolean);
}

/** What sets a kind apart besides its moves. */
export function quirksOf(kind: MonsterKind, depth: number): string[] {
  const triggers = (kind.triggers ?? []).map(({ on, effects }) => {
    const target = on === 'attacked' ? 'the hero' : 'the caster';
    return `${MOMENTS[on].long}, it ${effectsText(effects, depth, { ...MONSTER_VOICE, target })}.`;
  });
  return [...traitLines(kind.traits ?? {}), ...triggers];
}

/** The same in two or three words each, for a card with no room for sentences. */
export function quirkTags({ kind, maxHp, hurt }: MonsterView): string[] {
  const { traits = {}, triggers = [] } = monsterKind(kind);
  const { spellShield, weaponShield, bodyguard, staggerPercent } = traits;
  const toStagger = Math.ceil((maxHp * (staggerPercent ?? 0)) / 100) - hurt;
  return [
    spellShield ? `spells -${spellShield}%` : '',
    weaponShield ? `attacks -${weaponShield}%` : '',
    bodyguard ? 'bodyguard' : '',
    toStagger > 0 ? `${toStagger} staggers it` : '',
    ...triggers.map(({ on, effects: [effect] }) => {
      const { short } = MOMENTS[on];
      if (!short || !effect) return '';
      return `${short}: ${effect.do === 'summon' ? 'summons' : effectTag(effect)}`;
    }),
  ].filter(Boolean);
}

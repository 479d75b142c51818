import type { ComponentName } from '../../components/world';
import type { ThingKind } from '../../core/events';
import type { Mode } from '../../core/modes';

type Names = readonly ComponentName[];

/** What one sort of entity is made of. A new component is added to each sort that can have it. */
interface Role {
  /** The modes that have it, each with what it needs there besides. */
  modes: Partial<Record<Mode, Names>>;
  needs: Names;
  may: Names;
}

export type RoleName =
  'run' | 'battle' | 'floor' | 'hero' | 'duellist' | 'wizard' | 'monster' | 'thing';

const IN_BATTLE: Names = ['OnField', 'Wound', 'Down'];

export const ROLES: Readonly<Record<RoleName, Role>> = {
  run: {
    modes: { duel: [], campaign: ['Weaknesses', 'Stage'], descent: ['Weaknesses', 'Satchel'] },
    needs: ['Run', 'Dice', 'Lore', 'Revives', 'Tally'],
    may: ['Candidates', 'Offer'],
  },
  battle: {
    modes: { duel: [], campaign: [], descent: [] },
    needs: ['Battle'],
    may: ['Battlefield'],
  },
  floor: { modes: { descent: [] }, needs: ['Floor', 'Memory'], may: [] },
  hero: {
    modes: { descent: [] },
    needs: ['Attributes', 'Health', 'Stamina', 'Level', 'Growth', 'Statuses', 'Position'],
    may: [...IN_BATTLE, 'Descending'],
  },
  duellist: {
    modes: { duel: [], descent: [] },
    needs: ['Attributes', 'Health', 'Stamina', 'Unbounded', 'Duellist'],
    may: ['Wound', 'Down', 'Statuses', 'SealedMove'],
  },
  wizard: {
    modes: { campaign: [], descent: [] },
    needs: ['Element', 'Level', 'Growth', 'Health', 'Statuses', 'SpellSlots'],
    may: [...IN_BATTLE, 'Falling'],
  },
  monster: {
    modes: { campaign: [], descent: [] },
    needs: ['Monster', 'Level', 'Health', 'Armour', 'Pattern', 'Statuses'],
    may: ['Wound', 'Down', 'Intent', 'Mark', 'Exposed', 'StolenGold', 'Elite', 'Summoned', 'Gone'],
  },
  thing: {
    modes: { descent: [] },
    needs: ['Thing', 'Position'],
    may: ['Seen', 'Sighting', 'Offer', 'Visited'],
  },
};

export const NEEDED_BY_THING: Partial<Record<ThingKind, Names>> = {
  pack: ['Pack'],
  altar: ['Offer'],
  merchant: ['Shop'],
  rival: ['Rival'],
};

import { MARKS } from '../../content/reactions';
import type { Element } from '../../core/elements';
import type { MonsterView } from '../../game/views';
import { doomDamage, markDamage } from '../../systems/formulas';
import type { Decision } from './decision';
import { profileOf, type Profile } from './profile';

/** The expert's rough picture of a battle: the averages that a player keeps in their head. */

export interface Foe {
  profile: Profile;
  hp: number;
  mark: Element | null;
  /** What is left of this round's move, from 1 down to 0, and the block against it. */
  now: number;
  block: number;
  /** Rounds of its threat that it will lose. */
  lull: number;
  /** A factor on the damage that it will take, and damage that it takes each round. */
  softness: number;
  decay: number;
  exposed: boolean;
}

export interface Member {
  hp: number;
  maxHp: number;
  ward: number;
  /** Poison and doom that will bite when the round ends. */
  ailing: number;
  /** Might gained this round. */
  might: number;
}

export interface Outlook {
  /** The hero, then each wizard. */
  party: Member[];
  /** The place in `party` of the wizard on the field, now and when the blows were shown. */
  fielded: number;
  shownAt: number;
  stamina: number;
  foes: Foe[];
  /** Gains and costs that nothing above accounts for. */
  extra: number;
}

export function slowing(mark: Element | null): number {
  return mark === null ? 1 : 1 - (MARKS[mark].slowPercent ?? 0) / 100;
}

export function markDecay(mark: Element | null, relics: readonly string[]): number {
  return mark === null ? 0 : markDamage(mark, relics);
}

function foeOf(decision: Decision, monster: MonsterView): Foe {
  const { ward = 0, poison = 0, stunned = 1, weak = 1, brittle = 1 } = monster.statuses;
  const { block } = decision.view;
  return {
    profile: profileOf(decision, monster),
    hp: monster.hp + ward,
    mark: monster.mark,
    now: 1,
    block: block?.against === monster.id ? block.value : 0,
    lull: stunned - 1 + (weak - 1) / 2,
    softness: 1 + Math.min(0.5, (brittle - 1) * 0.25),
    decay: poison,
    exposed: false,
  };
}

export function outlookOf(decision: Decision): Outlook {
  const { hero, wizards, monsters } = decision.view;
  const fielded = wizards.findIndex(({ deployed, hp }) => deployed && hp > 0) + 1;
  return {
    party: [hero, ...wizards].map(({ hp, maxHp, statuses }) => ({
      hp,
      maxHp,
      ward: statuses.ward ?? 0,
      ailing: (statuses.poison ?? 0) + doomDamage(statuses, maxHp),
      might: 0,
    })),
    fielded,
    shownAt: fielded,
    stamina: hero.stamina,
    foes: monsters.filter(({ hp }) => hp > 0).map((monster) => foeOf(decision, monster)),
    extra: 0,
  };
}

export function branch(outlook: Outlook): Outlook {
  return {
    ...outlook,
    party: outlook.party.map((member) => ({ ...member })),
    foes: outlook.foes.map((foe) => ({ ...foe })),
  };
}

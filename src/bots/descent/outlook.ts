import { monsterKind } from '../../content/monsters';
import { MARKS } from '../../content/reactions';
import { SPELLS } from '../../content/spells';
import type { Element, SpellLevel } from '../../core/elements';
import type { DescentBattleView, MonsterView, WizardView } from '../../game/views';
import {
  attackDamage,
  doomDamage,
  markDamage,
  moveValue,
  spellDamage,
  susceptibility,
  type Scene,
} from '../../systems/formulas';
import type { Ability } from '../bot';
import { costOfEffects, needForFreshArm, regrowthOf, threatAhead, traitEffects } from './threats';

/** The expert's rough picture of a battle: the averages that a player keeps in their head. */

/** What no action this round can change about a monster. */
export interface Profile {
  view: MonsterView;
  /** An average attack, and each wizard's average best spell. */
  attack: number;
  spells: number[];
  /** The blows that it has shown, by victim: the hero, then each wizard. */
  blows: number[];
  /** The cost of the rest of what it has shown. */
  mischief: number;
  ahead: number[];
  /** The cost of attacking it, and of casting at it. */
  thorns: number;
  backlash: number;
  staggerAt: number;
  regrowth: number;
  /** What being winded would cost against its next blow. */
  armNeeded: number;
}

export interface Foe {
  profile: Profile;
  hp: number;
  mark: Element | null;
  /** What is left of this round's move, from 1 down to 0, and the block against it. */
  now: number;
  block: number;
  /** Rounds of its threat that it will lose, and a factor on the rest. */
  lull: number;
  pace: number;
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

/** What holds for every outlook of one decision. */
export interface Frame {
  view: DescentBattleView;
  scene: Scene;
  without: Ability | null;
  /** Whether the run ends with this battle, so that only survival counts. */
  last: boolean;
}

function bestSpell({ slots }: WizardView): SpellLevel {
  return slots[3] > 0 ? 3 : slots[2] > 0 ? 2 : 1;
}

function averageSpell(wizard: WizardView, monster: MonsterView, scene: Scene): number {
  if (wizard.hp === 0) return 0;
  const effect = susceptibility(wizard.id, monster, monster.exposedTo);
  const foe = { ...monster, statuses: {} };
  const caster = { id: wizard.id, statuses: { might: wizard.statuses.might } };
  const mean = (spell: SpellLevel): number => {
    const { min, max } = SPELLS[spell].damage;
    return (
      (spellDamage(min, spell, caster, foe, effect, scene) +
        spellDamage(max, spell, caster, foe, effect, scene)) /
      2
    );
  };
  const spell = bestSpell(wizard);
  const casts = wizard.slots[2] + wizard.slots[3];
  // The best spell runs out, so the one below it counts for a share.
  const lesser = spell === 3 ? 2 : 1;
  const share = spell === 3 ? 0.3 * wizard.slots[3] : Math.min(0.85, 0.3 * casts);
  const fresh = mean(spell) * share + mean(lesser) * (1 - share);
  return (wizard.statuses.silenced ?? 0) > 1 ? (fresh + mean(1)) / 2 : fresh;
}

function profileOf({ view, scene, without }: Frame, monster: MonsterView): Profile {
  const { hero, wizards, depth } = view;
  const kind = monsterKind(monster.kind);
  const swing = (face: number): number =>
    attackDamage(
      moveValue('attack', hero.strength, face, view.relics),
      0,
      { might: hero.statuses.might },
      { ...monster, statuses: {} },
      scene,
    );
  const blows = [hero, ...wizards].map(
    ({ id }) => monster.intent?.blows.find(({ target }) => target === id)?.amount ?? 0,
  );
  const block = without === 'defend' ? 0 : moveValue('defend', hero.agility, 9, view.relics);
  const staggerPercent = kind.traits?.staggerPercent;
  return {
    view: monster,
    attack: (swing(4) + swing(17)) / 2,
    spells: [0, ...wizards.map((wizard) => averageSpell(wizard, monster, scene))],
    blows,
    mischief: costOfEffects(monster.intent?.effects ?? [], monster, depth),
    ahead: threatAhead(view, monster, block, scene.rules.calmRounds ?? Infinity),
    thorns: costOfEffects(traitEffects(kind, 'attacked'), monster, depth),
    backlash: costOfEffects(traitEffects(kind, 'spelled'), monster, depth) * 0.6,
    regrowth: regrowthOf(kind, depth),
    armNeeded: needForFreshArm(monster, block),
    staggerAt: staggerPercent
      ? monster.hp + monster.hurt - (monster.maxHp * staggerPercent) / 100
      : 0,
  };
}

export function slowing(mark: Element | null): number {
  return mark === null ? 1 : 1 - (MARKS[mark].slowPercent ?? 0) / 100;
}

export function markDecay(mark: Element | null, relics: readonly string[]): number {
  return mark === null ? 0 : markDamage(mark, relics);
}

function foeOf(frame: Frame, monster: MonsterView): Foe {
  const { ward = 0, poison = 0, stunned = 1, weak = 1, brittle = 1 } = monster.statuses;
  const { block } = frame.view;
  return {
    profile: profileOf(frame, monster),
    hp: monster.hp + ward,
    mark: monster.mark,
    now: 1,
    block: block?.against === monster.id ? block.value : 0,
    lull: stunned - 1 + (weak - 1) / 2,
    pace: 1,
    softness: 1 + Math.min(0.5, (brittle - 1) * 0.25),
    decay: poison,
    exposed: false,
  };
}

export function outlookOf(frame: Frame): Outlook {
  const { hero, wizards, monsters } = frame.view;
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
    foes: monsters.filter(({ hp }) => hp > 0).map((monster) => foeOf(frame, monster)),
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

import { monsterKind } from '../../content/monsters';
import { SPELLS } from '../../content/spells';
import type { SpellLevel } from '../../core/elements';
import type { MonsterView, WizardView } from '../../game/views';
import {
  attackDamage,
  moveValue,
  spellDamage,
  susceptibility,
  type Scene,
} from '../../systems/formulas';
import type { Decision } from './decision';
import { costOfEffects, needForFreshArm, regrowthOf, threatAhead, traitEffects } from './threats';

/** What no action this round can change about a monster. */
export interface Profile {
  view: MonsterView;
  /** An average attack, and each wizard's average best spell, by place in the party. */
  attack: number;
  spells: number[];
  /** The blows that it has shown, by victim: the hero, then each wizard. */
  blows: number[];
  /** The cost of the rest of what it has shown. */
  mischief: number;
  /** The running total of its cost over the rounds to come. */
  ahead: number[];
  /** The cost of attacking it, and of casting at it. */
  thorns: number;
  backlash: number;
  /** The HP at which it loses this round's move, or 0 if it cannot be staggered. */
  staggerAt: number;
  regrowth: number;
  /** What being winded would cost against its next blow. */
  armNeeded: number;
}

/** The highest spell that a wizard has a slot for. */
export function bestSpell({ slots }: WizardView): SpellLevel {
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

export function profileOf({ view, scene, without }: Decision, monster: MonsterView): Profile {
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

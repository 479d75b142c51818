import type { Ruleset } from '../../content/ruleset';
import { ELEMENTS } from '../../core/elements';
import { at, sum } from '../../core/lists';
import type { Position } from '../../game/view/position';
import type { CampaignView, DuelView, WizardView } from '../../game/views';
import { outlook } from '../../systems/duel/outlook';
import { nextSpells } from '../descent/cost-ahead';
import { measureDescent, type DescentMeasures } from './descent-measures';

/* A position as a few numbers. None of them names a piece of content, so they hold for any. */

export interface CampaignMeasures {
  kind: 'campaign';
  battlesLeft: number;
  /** The levels of all the wizards together, and the least of them. */
  levels: number;
  leastLevel: number;
  /** The same, as they could be by the last battle. */
  finalLevels: number;
  finalLeastLevel: number;
  wizardHp: number;
  fielded: number;
  fallen: number;
  revives: number;
  /** The mean roll of the next few spells of those who stand. */
  firepower: number;
  monsterHp: number;
  blows: number;
}

export interface DuelMeasures {
  kind: 'duel';
  /** The expert's own view of the race, from -1 for lost to 1 for won. */
  lead: number;
  /** Roughly how many blows it takes to end it. */
  length: number;
  /** By how much the first hero has more of each. */
  strength: number;
  agility: number;
  stamina: number;
  health: number;
  knockout: number;
  foeIsRandom: number;
  foeIsNaive: number;
}

export type Measures = DescentMeasures | CampaignMeasures | DuelMeasures;

const levelOf = ({ level, progress }: WizardView): number => level + progress;

/** This battle trains whoever is on the field, and each later one whoever has the most to learn. */
function finalLevelsOf(view: CampaignView, { campaign, tracks }: Ruleset): number[] {
  const experienceOf = (level: number): number =>
    campaign.monsters.find((it) => it.level === level)?.experience ?? 0;
  const wizards = ELEMENTS.map((id) => view.wizards.find((it) => it.id === id));
  const levels = wizards.map((it) => (it ? levelOf(it) : 1));
  function train(experience: number, fielded = -1): void {
    const pupil = fielded >= 0 ? fielded : levels.indexOf(Math.min(...levels));
    levels[pupil] = Math.min(tracks['campaign-wizard'].length, at(levels, pupil) + experience);
  }
  train(
    sum(view.monsters.map(({ hp, level }) => (hp > 0 ? experienceOf(level) : 0))),
    wizards.findIndex((it) => it?.deployed && (it.hp > 0 || view.reviveAvailable)),
  );
  for (const { monsters, highest } of campaign.battles.slice(view.battle))
    train(experienceOf(highest) + (monsters - 1) * experienceOf(1));
  return levels;
}

function measureCampaign(view: CampaignView, ruleset: Ruleset): CampaignMeasures {
  const { wizards, battle } = view;
  const living = view.monsters.filter(({ hp }) => hp > 0);
  const standing = wizards.filter(({ hp }) => hp > 0);
  const finalLevels = finalLevelsOf(view, ruleset);
  const spells = standing.flatMap((wizard) => nextSpells(ruleset, wizard));
  return {
    kind: 'campaign',
    battlesLeft: ruleset.campaign.battles.length - battle,
    levels: sum(wizards.map(levelOf)),
    leastLevel: Math.min(...wizards.map(levelOf)),
    finalLevels: sum(finalLevels),
    finalLeastLevel: Math.min(...finalLevels),
    wizardHp: sum(standing.map(({ hp }) => hp)),
    fielded: Math.min(1, ...standing.map(({ deployed, hp, maxHp }) => (deployed ? hp / maxHp : 1))),
    fallen: wizards.length - standing.length,
    revives: Number(view.reviveAvailable),
    firepower: sum(spells.map(({ roll }) => (roll.min + roll.max) / 2)),
    monsterHp: sum(living.map(({ hp }) => hp)),
    blows: sum(living.map(({ blow }) => (blow.min + blow.max) / 2)),
  };
}

function measureDuel({ round, format, heroes }: DuelView, ruleset: Ruleset): DuelMeasures {
  const [self, foe] = heroes;
  const moves = ['attack', 'defend'] as const;
  const outlooks = moves.map((mine) =>
    moves.map((theirs) => outlook({ ruleset, round, format, self, foe }, mine, theirs)),
  );
  // With both sides guessing, the truth lies between what each could make sure of.
  const atLeast = Math.max(...outlooks.map((row) => Math.min(...row)));
  const atMost = Math.min(...[0, 1].map((it) => Math.max(...outlooks.map((row) => at(row, it)))));
  const { knockout, roundLimit } = ruleset.battles[format];
  const blows = Math.min(self.health, foe.health) / ruleset.heroes.moves.attack.roll.max;
  return {
    kind: 'duel',
    lead: (atLeast + atMost) / 2,
    length: Math.min(knockout ? blows : Infinity, (roundLimit ?? Infinity) - round + 1),
    strength: self.strength - foe.strength,
    agility: self.agility - foe.agility,
    stamina: self.stamina - foe.stamina,
    health: self.health - foe.health,
    knockout: Number(knockout),
    foeIsRandom: Number(foe.player === 'random'),
    foeIsNaive: Number(foe.player === 'naive'),
  };
}

export function measure(position: Position): Measures {
  const { view, ruleset } = position;
  if (view.mode === 'duel') return measureDuel(view, ruleset);
  return view.mode === 'campaign' ? measureCampaign(view, ruleset) : measureDescent(position);
}

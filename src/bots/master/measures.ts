import type { Ruleset } from '../../content/ruleset';
import { at, sum } from '../../core/lists';
import type { Position } from '../../game/view/position';
import type { CampaignView, DuelView, WizardView } from '../../game/views';
import { outlook } from '../../systems/duel/outlook';
import { measureDescent, type DescentMeasures } from './descent-measures';

/* A position as a few numbers. None of them names a piece of content, so they hold for any. */

export interface CampaignMeasures {
  kind: 'campaign';
  battlesLeft: number;
  /** The levels of all the wizards together, and of the one who has the most to learn. */
  levels: number;
  leastLevel: number;
  wizardHp: number;
  fielded: number;
  fallen: number;
  revives: number;
  slots: number;
  monsterHp: number;
  blows: number;
}

export interface DuelMeasures {
  kind: 'duel';
  /** The expert's own view of the race, from -1 for lost to 1 for won. */
  lead: number;
  /** Roughly how many blows it takes to end it. */
  length: number;
  knockout: number;
  foeIsRandom: number;
  foeIsNaive: number;
}

export type Measures = DescentMeasures | CampaignMeasures | DuelMeasures;

function measureCampaign(view: CampaignView, { campaign }: Ruleset): CampaignMeasures {
  const { wizards, battle } = view;
  const living = view.monsters.filter(({ hp }) => hp > 0);
  const standing = wizards.filter(({ hp }) => hp > 0);
  const levelOf = ({ level, progress }: WizardView): number => level + progress;
  return {
    kind: 'campaign',
    battlesLeft: campaign.battles.length - battle,
    levels: sum(wizards.map(levelOf)),
    leastLevel: Math.min(...wizards.map(levelOf)),
    wizardHp: sum(standing.map(({ hp }) => hp)),
    fielded: Math.min(1, ...standing.map(({ deployed, hp, maxHp }) => (deployed ? hp / maxHp : 1))),
    fallen: wizards.length - standing.length,
    revives: Number(view.reviveAvailable),
    slots: sum(standing.map(({ slots }) => slots[2] + 2 * slots[3])),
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

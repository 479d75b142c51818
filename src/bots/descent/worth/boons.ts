import { hasBoss, type Ruleset } from '../../../content/ruleset';
import type { Effect } from '../../../content/vocabulary/effects';
import type { Moment } from '../../../content/vocabulary/passives';
import { sum } from '../../../core/lists';
import { effectsWorth, passiveWorth } from './entries';
import { settingOf, type Party } from './party';
import { chanceOf, DAMAGE, type Setting } from './usual';

/* What a boon on the keeper of the stairs would cost this party, in the hero's health. */

/** The battle with each keeper, in usual battles, and its health, in usual monsters. */
const KEEPERS = { boss: { battles: 2.2, bulk: 5.5 }, sentry: { battles: 2, bulk: 1.8 } };

type Keeper = typeof KEEPERS.boss;

/** How much larger a keeper's blows are than the usual ones, and how much dearer a wizard's HP is against it. */
const STRENGTH = 1.5;
const FRAILTY = 2;

/** Other entries are the party's own, so the usual prices take a target for a monster. */
function effectCost(
  effect: Effect,
  on: Moment,
  setting: Setting,
  { battles, bulk }: Keeper,
): number {
  const { ruleset, depth, supply } = setting;
  if (effect.do === 'mend')
    return (effect.percent / 100) * bulk * ruleset.floor(depth).hp * DAMAGE * 0.4;
  if (effect.do === 'cleanse')
    return (
      2.5 +
      sum(Object.entries(supply).map(([id, it]) => (ruleset.status(id).harmful ? it : 0))) * 0.2
    );
  // What it gives itself in each round piles up, and so grows with the length of the battle.
  if (effect.do === 'status' && effect.to === 'self')
    return -effectsWorth([effect], setting, 1, true) * Math.sqrt(battles);
  const foe = on === 'spelled' ? 'wizard' : 'hero';
  const aimed =
    'to' in effect && effect.to === 'target' ? ({ ...effect, to: foe } as const) : effect;
  return -effectsWorth([aimed], setting, 1, true) * (foe === 'wizard' ? FRAILTY : 1);
}

export function boonCost(boon: string, party: Party, ruleset: Ruleset): number {
  const setting = settingOf(ruleset, party, null);
  const keeper = KEEPERS[hasBoss(ruleset, party.depth) ? 'boss' : 'sentry'];
  const { triggers = [], ...lasting } = ruleset.status(boon);
  const fired = triggers.map(
    ({ on, when, effects }) =>
      setting.often[on] *
      chanceOf(when, setting) *
      sum(effects.map((effect) => effectCost(effect, on, setting, keeper))),
  );
  return (
    Math.max(0, sum(fired) - passiveWorth(lasting, setting, 1, true) * STRENGTH) * keeper.battles
  );
}

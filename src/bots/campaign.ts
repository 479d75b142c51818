import type { Ruleset } from '../content/ruleset';
import type { Action, ActionOf } from '../core/actions';
import type { Element } from '../core/elements';
import { at, best } from '../core/lists';
import type { CampaignView, WizardView } from '../game/views';
import type { BotMaker } from './bot';

/** Scores one legal action as a list of criteria, the most important first. */
type Ranking = (view: CampaignView, action: Action, ruleset: Ruleset) => readonly number[] | null;

/** Room for any one criterion, so that a later one can only ever break a tie. */
const CRITERION_RANGE = 1000;

/** Takes the best-ranked action, and the earliest of them on a tie. */
function botRanking(rank: Ranking): BotMaker {
  return () =>
    ({ view, actions, ruleset }) => {
      if (view.mode !== 'campaign') throw new TypeError(`A Campaign bot cannot play ${view.mode}.`);
      const score = (action: Action): number =>
        rank(view, action, ruleset)?.reduce(
          (total, value, index) => total + value / CRITERION_RANGE ** index,
          0,
        ) ?? -Infinity;
      return best(actions, score) ?? at(actions, 0);
    };
}

function wizardOf(view: CampaignView, id: Element): WizardView {
  return at(
    view.wizards,
    view.wizards.findIndex((wizard) => wizard.id === id),
  );
}

/** The highest spell, from the highest wizard, at the monster with the least HP. */
function rankCast(view: CampaignView, cast: ActionOf<'cast'>): number[] {
  const hp = view.monsters.find((monster) => monster.id === cast.target)?.hp ?? 0;
  return [cast.spell, wizardOf(view, cast.wizard).level, -hp];
}

const ALWAYS = [CRITERION_RANGE];

export const naiveCampaigner = botRanking((view, action) => {
  switch (action.type) {
    case 'revive':
      return ALWAYS;
    case 'deploy':
      return [wizardOf(view, action.wizard).level];
    case 'cast':
      return rankCast(view, action);
    default:
      return null;
  }
});

/**
 * The boss is beaten by four wizards who can all cast, so each battle goes to whoever has the most
 * to learn. The strongest comes on only to finish what a pupil could not.
 */
function rankDeployment(view: CampaignView, wizard: WizardView, { wizards }: Ruleset): number[] {
  const experience = wizard.level + wizard.progress;
  const fallen = view.wizards.filter(({ hp }) => hp === 0).length;
  const fit = wizard.hp > wizard.maxHp / 2;
  if (fallen > 0)
    return [Number(wizard.level < wizards.slots[3].needsLevel && fallen === 1), wizard.hp];
  return [Number(fit), -experience];
}

export const expertCampaigner = botRanking((view, action, ruleset) => {
  switch (action.type) {
    case 'revive':
      return ALWAYS;
    case 'deploy':
      return rankDeployment(view, wizardOf(view, action.wizard), ruleset);
    case 'cast':
      // Against the boss, the most wounded casts first, before a fall can waste their slots.
      return view.rules === 'campaign-boss'
        ? [action.spell, -wizardOf(view, action.wizard).hp]
        : rankCast(view, action);
    default:
      return null;
  }
});

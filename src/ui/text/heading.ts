import { isMidTurn, type Shown, type ShownFrame } from '../../game/shown';
import type { BattleView, CampaignView, View } from '../../game/views';
import { BOARD_NAMES, fielded, unitName } from './names';

const STATES: Readonly<Record<View['scene'], string>> = {
  muster: 'choosing a party',
  'hero-choice': 'choosing a hero',
  draft: 'choosing a reward',
  map: 'exploring',
  battle: 'your move',
  duel: 'your move',
  'relic-choice': 'choosing a relic',
  shop: 'trading',
  camp: 'at the campfire',
  challenge: 'challenged',
  stairs: 'on the stairs',
  tale: 'at an event',
};

export const battleTitle = ({ ruleset, battle }: Shown<CampaignView>): string =>
  `Battle ${battle} of ${ruleset.campaign.battles.length}`;

function placeOf(view: Shown): string[] {
  const { ruleset } = view;
  if (view.mode === 'campaign') return [battleTitle(view), `Turn ${Math.max(1, view.round)}`];
  if (view.mode === 'duel') {
    const { knockout, roundLimit } = ruleset.battles[view.format];
    return knockout
      ? ['Knockout', `Round ${view.round}`]
      : ['Classic', `Round ${view.round} of ${roundLimit}`];
  }
  if (!('depth' in view)) return [];
  const floor = `Floor ${view.depth} of ${ruleset.floors.length}`;
  return [
    floor,
    'round' in view ? `Round ${Math.max(1, view.round)}` : ruleset.theme(view.theme).name,
  ];
}

export function headingOf({ mode, view, outcome }: ShownFrame): { place: string[]; state: string } {
  return {
    place: [BOARD_NAMES[view.ruleset.mods.length > 0 ? 'modded-descent' : mode], ...placeOf(view)],
    state: outcome ? 'over' : 'alarm' in view ? 'planning' : STATES[view.scene],
  };
}

function battlePrompt(view: Shown<BattleView>): string {
  if (view.phase === 'deploy') return 'Who takes the field?';
  if (view.phase === 'fall') return 'A wizard has fallen';
  if (view.phase === 'over') return 'The battle is over';
  if (view.phase === 'hero') return `${unitName(view, 'hero')}'s move`;
  const [wizard, another] = fielded(view.wizards);
  return wizard && !another ? `${unitName(view, wizard.id)}'s move` : "The wizards' move";
}

/** The title of a frame's menu. */
export function promptOf(frame: ShownFrame): string {
  if (isMidTurn(frame)) return 'The turn plays out';
  const { view, seat } = frame;
  switch (view.scene) {
    case 'battle':
      return battlePrompt(view);
    case 'duel':
      return `${unitName(view, seat === 'b' ? 'b' : 'a')}'s move`;
    case 'muster':
      if (view.class === null) return `What is ${view.name}'s class?`;
      return view.chosen.length === 0 ? 'Which wizard comes along?' : 'And which other wizard?';
    case 'draft':
      return view.kind === 'level' ? 'Who gains a level?' : `Learn one ${view.kind}`;
    case 'hero-choice':
      return `Who is ${view.name}?`;
    case 'map':
      return 'Where to?';
    case 'relic-choice':
      return 'Take one relic';
    case 'shop':
      return 'What will you buy?';
    case 'camp':
      return 'How will you spend the night?';
    case 'challenge':
      return 'Will you fight?';
    case 'stairs':
      return 'Which way down?';
    case 'tale':
      return view.ruleset.tale(view.tale).name;
  }
}

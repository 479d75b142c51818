import type { AnyStateMachine } from 'xstate';
import { the, type World } from '../components/world';
import type { Action } from '../core/actions';
import type { Mode, Setup } from '../core/modes';
import { campaignMachine } from '../machines/campaign';
import { descentMachine } from '../machines/descent';
import { duelMachine } from '../machines/duel';
import { battleChoices } from '../systems/battle/choices';
import { createCampaign } from '../systems/campaign/stages';
import { descentChoices } from '../systems/descent/choices';
import { createDescent } from '../systems/descent/muster';
import { createDuel } from '../systems/duel/setup';
import { battleScene } from './view/battle';
import { descentView } from './view/descent';
import { duelScene } from './view/duel';
import type { View } from './views';

interface ModeParts {
  machine: AnyStateMachine;
  choices(world: World): Action[];
  view(world: World): View;
}

export const MODE_PARTS: Readonly<Record<Mode, ModeParts>> = {
  duel: {
    machine: duelMachine,
    choices: battleChoices,
    view: (world) => ({ mode: 'duel', ...duelScene(world) }),
  },
  campaign: {
    machine: campaignMachine,
    choices: battleChoices,
    view: (world) => ({
      mode: 'campaign',
      battle: the(world, world.components.Stage).battle,
      ...battleScene(world),
    }),
  },
  descent: { machine: descentMachine, choices: descentChoices, view: descentView },
};

export function populateWorld(world: World, setup: Setup): void {
  switch (setup.mode) {
    case 'duel':
      return createDuel(world, setup);
    case 'campaign':
      return createCampaign(world, setup);
    case 'descent':
      return createDescent(world, setup);
  }
}

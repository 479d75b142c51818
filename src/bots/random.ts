import type { BotMaker } from './bot';

export const randomBot: BotMaker =
  ({ random }) =>
  (_view, actions) =>
    random.pick(actions);

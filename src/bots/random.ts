import type { BotMaker } from './bot';

export const randomBot: BotMaker =
  ({ random }) =>
  ({ actions }) =>
    random.pick(actions);

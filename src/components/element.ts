import * as z from 'zod/mini';
import { element, list } from '../core/schema';
import { define } from './world/define';

export const Element = define({
  about: 'The element of a wizard, and of all their spells.',
  shape: z.object({ element }),
  shown: true,
  always: ['wizard'],
});

export const Mark = define({
  about: 'The element that has marked a monster. Another element sets off a reaction on it.',
  shape: z.object({ element }),
  shown: true,
  sometimes: ['monster'],
});

export const Exposed = define({
  about: 'The elements that the special skill has made a monster vulnerable to.',
  shape: z.object({ elements: list(element) }),
  shown: true,
  sometimes: ['monster'],
});

export const Edge = define({
  about: "The element that the hero's blade carries, until the battle ends.",
  shape: z.object({ element }),
  shown: true,
  sometimes: ['hero'],
});

import type { Content } from '../schema/content';
import { add, damage, give, on, per, stamina, under, when } from '../shorthand';

export const CLASSES: Content['classes'] = {
  knight: {
    name: 'Knight',
    glyph: '[',
    flavour: 'Plays with blocks. A good defence is the first half of an attack.',
    modifiers: [add('block', 10)],
    triggers: [
      on('defend', give('hero', 'poise', 8, 2)),
      on('parry', give('hero', 'poise', per('amount', 0.5))),
    ],
    technique: 'challenge',
  },
  gambler: {
    name: 'Gambler',
    glyph: '?',
    flavour: 'Plays with the dice. Every roll is good for something.',
    triggers: [
      on('round-start', { do: 'foresee', status: 'next-roll' }, give('hero', 'luck', 2, 0.3)),
      when(under('roll', 8), on('attack', give('hero', 'ward', 1, 0.5))),
    ],
    technique: 'bad-beat',
  },
  spellblade: {
    name: 'Spellblade',
    glyph: '/',
    flavour: 'Plays with marks. The sword remembers the last spell.',
    triggers: [
      on('cast', { do: 'imbue' }, give('field', 'ward', 2)),
      on('attack', { do: 'kindle', to: 'target', level: 2 }),
    ],
    technique: 'frost-edge',
  },
  berserker: {
    name: 'Berserker',
    glyph: '!',
    flavour: 'Plays with health and exhaustion. Worse is better, up to a point.',
    modifiers: [add('attack-damage', per('wounds', 0.3))],
    triggers: [on('exhausted', damage('monsters', per('strength', 1.5)))],
    technique: 'red-swing',
  },
};

/** What every class can do instead of waiting for a forced rest. */
export const COMMON_TECHNIQUES: Content['techniques'] = {
  rest: { name: 'Rest', cost: { stamina: 0 }, effects: [{ do: 'rest', amount: 13 }] },
  pass: {
    name: 'Pass',
    cost: { stamina: 0 },
    effects: [stamina(4), give('wizard', 'focus', 3, 0.2)],
  },
};

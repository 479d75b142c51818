import type { Watch } from '../schema/dungeon';
import { damage, give, stamina } from '../shorthand';

/** There is time for about three of a floor's five prizes before the monsters are roused. */
export const WATCH: Watch = {
  earshot: 2,
  joining: { steps: 5, round: 4 },
  noise: { battle: 18, visit: 25, obelisk: 15 },
  marks: { awake: 25, roused: 110, hunted: 160 },
  hunterEvery: 25,
  rousing: [give('monsters', 'might', 2, 0.1), give('monsters', 'ward', 5, 0.3)],
  prizes: 5,
  ploys: {
    grass: {
      name: 'Fire the grass',
      alarm: 20,
      woundPercent: 15,
      effects: [damage('monsters', 3, 1), { do: 'mark', to: 'monsters', element: 'fire' }],
    },
    water: { name: 'Freeze the water', alarm: 25, woundPercent: 30, stills: true, effects: [] },
    grave: {
      name: 'Stir the graves',
      alarm: 15,
      woundPercent: 20,
      effects: [give('monsters', 'weak', 2)],
    },
    shrine: {
      name: 'Light the shrine',
      alarm: 15,
      woundPercent: 10,
      effects: [
        { do: 'learn', to: 'monsters' },
        { do: 'mark', to: 'monsters', element: 'radiant' },
      ],
    },
  },
  respite: [
    { do: 'mend', to: 'party', percent: 100 },
    stamina(99),
    { do: 'item', item: 'healing-draught' },
  ],
  elitesHold: 40,
  captainsHold: 30,
  stairsPercent: 35,
  rumours: { fromFloor: 4, rounds: 2, percent: 50 },
};

import { MOD_FORMAT } from '../../mods/format';

export const SCHEMA_FILE = 'mod.schema.json';
export const STARTER_MONSTER = 'cellar-newt';

/** The text of the mod that `mod new` writes. docs/mods.md goes through it. */
export const starterMod = (name: string): string => `{
  "$schema": "./${SCHEMA_FILE}",
  "format": ${MOD_FORMAT},
  "name": ${JSON.stringify(name)},
  "about": "A newt for the first act, and a relic.",

  "monsters": {
    "${STARTER_MONSTER}": {
      "name": "Cellar Newt",
      "glyph": "n",
      "flavour": "It has been licking the walls.",
      // All of a family have the same weakness.
      "family": "newts",
      // 100 is an ordinary monster of whichever floor it is on.
      "hpPercent": 110,
      // It makes these in turn, round and round.
      "moves": [
        { "kind": "strike", "name": "nips", "strike": { "aim": "any", "percent": 50 } },
        { "kind": "wind-up", "name": "swells up" },
        {
          "kind": "strike",
          "name": "spits",
          "strike": { "aim": "hero", "percent": 120 },
          "effects": [{ "do": "status", "to": "target", "status": "poison", "amount": 2 }]
        }
      ]
    }
  },

  // An encounter puts monsters in the dungeon. These are the regions of the first act.
  "encounters": {
    "two-newts": {
      "regions": ["halls", "caves", "garden"],
      "monsters": ["${STARTER_MONSTER}", "${STARTER_MONSTER}"]
    }
  },

  "relics": {
    "newt-skin": {
      "name": "Newt Skin",
      "flavour": "Still damp.",
      "triggers": [
        {
          "on": "parry",
          "effects": [{ "do": "status", "to": "target", "status": "poison", "amount": 3 }]
        }
      ]
    }
  }
}
`;

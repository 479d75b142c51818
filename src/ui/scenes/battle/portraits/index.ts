import type { Ruleset } from '../../../../content/ruleset';
import type { Element } from '../../../../core/elements';
import { at, sum } from '../../../../core/lists';
import type { Shown } from '../../../../game/shown';
import type { PartyView, View } from '../../../../game/views';
import { isElement, unitName } from '../../../text/names';
import { ACT_ONE } from './act-one';
import { ACT_THREE } from './act-three';
import { ACT_TWO } from './act-two';
import { BOSSES } from './bosses';
import { CAPTAINS } from './captains';
import { GRAND } from './grand';
import { HEROES } from './heroes';
import { LIVING } from './living';
import { PARTY } from './party';
import { portrait, type Gallery, type Portrait } from './portrait';
import { UNEARTHLY } from './unearthly';
import { UNLIVING } from './unliving';

export { paint, PORTRAIT_HEIGHT, PORTRAIT_WIDTH, type Portrait } from './portrait';

export const MONSTER_PORTRAITS: Gallery = {
  ...LIVING,
  ...UNLIVING,
  ...UNEARTHLY,
  ...BOSSES,
  ...ACT_ONE,
  ...ACT_TWO,
  ...ACT_THREE,
  ...CAPTAINS,
};

/** What is left of a monster that was slain. */
// prettier-ignore
export const REMAINS = portrait('dim', '', 'dim', String.raw`
       .-.
    ._(x x)_,=
`);

/** Something that lurks, wearing its map glyph, for a monster that nobody has drawn yet. */
function lurker(glyph: string): Portrait {
  // prettier-ignore
  return portrait('monster', glyph, 'gold', String.raw`
       /\___/\
      / \. ./ \
     (  [ ${glyph} ]  )
      \/\/^\/\/
  `);
}

const drawnIn = (gallery: Gallery, kind: string): Portrait | undefined =>
  Object.hasOwn(gallery, kind) ? gallery[kind] : undefined;

/** A boss gets its grand portrait if that fits in `room`. */
export function monsterPortrait(
  ruleset: Ruleset,
  kind: string,
  room?: { width: number; height: number },
): Portrait {
  const usual = drawnIn(MONSTER_PORTRAITS, kind) ?? lurker(ruleset.monster(kind).glyph);
  const grand = drawnIn(GRAND, kind) ?? usual;
  return room && grand.width <= room.width && grand.rows.length <= room.height ? grand : usual;
}

export function wizardPortrait(element: Element): Portrait {
  return PARTY[element] ?? lurker('@');
}

/** `variant` picks another face, for when two heroes would otherwise look alike. */
export function heroPortrait(name: string, variant = 0): Portrait {
  const faces = Object.values(HEROES);
  const code = sum(Array.from(name, (character) => character.codePointAt(0) ?? 0));
  return at(faces, (code + variant) % faces.length);
}

export const portraitOf = (view: Shown<View | PartyView>, id: string): Portrait =>
  isElement(id) ? wizardPortrait(id) : heroPortrait(unitName(view, id));

/** The second hero of a Duel never wears the face of the first. */
export function rivalPortrait(first: { name: string }, { name }: { name: string }): Portrait {
  const alike = heroPortrait(name) === heroPortrait(first.name);
  return { ...heroPortrait(name, alike ? 1 : 0), role: 'accent' };
}

import type { Ruleset } from '../../../../content/ruleset';
import { portrait, type Portrait } from '../../battle/portraits/portrait';

// prettier-ignore
const EMBLEMS = new Map(Object.entries({
  knight: portrait('hero', '+', 'gold', String.raw`
    |'--.--'|
    |  +++  |
     \  +  /
      '._.'
  `),
  gambler: portrait('hero', 'o', 'gold', String.raw`
    .---.
    |o o|.---.
    |o o|| o |
    '---''---'
  `),
  spellblade: portrait('hero', '*', 'magic', String.raw`
       |  *   *
    o==|=======>
       | *   *
           *
  `),
  berserker: portrait('hero', '!', 'danger', String.raw`
     /'-.|.-'\
    (  __|__  )
     \/  |  \/
     !   |   !
  `),
}));

/** A class that nobody has drawn yet wears its glyph on a banner. */
export function emblemOf(ruleset: Ruleset, id: string): Portrait {
  const { glyph } = ruleset.heroClass(id);
  return (
    EMBLEMS.get(id) ?? portrait('hero', glyph, 'gold', `\n.-----.\n|  ${glyph}  |\n|_/'\\_|\n`)
  );
}

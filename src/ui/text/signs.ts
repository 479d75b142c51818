import type { Watch } from '../../content/schema/dungeon';
import type { Shown } from '../../game/shown';
import type { DescentBattleView, MapView } from '../../game/views';
import { bar, span, type Text } from '../widgets/text';
import { unitName } from './names';
import { fallText } from './odds';
import { earshotGlyph, markRules } from './watch';

/** A page of the tutorial that explains the signs of a screen before that screen is seen. */
export interface SignPage {
  title: string;
  intro: string;
  signs: Sign[];
}

export interface Sign {
  /** As it is on the screen. */
  look: Text;
  meaning: string;
  /** Plain text has words in its place. */
  drawn?: boolean;
}

const said = (look: Text, meaning: string): Sign => ({ look, meaning });
const drawn = (look: Text, meaning: string): Sign => ({ look, meaning, drawn: true });

function mapPage({ ruleset, hero }: Shown<MapView>): SignPage {
  const { gold, key, gate, altar, campfire, merchant, tale } = ruleset.landmarks;
  const glyphs = (table: Record<string, { glyph: string }>): string =>
    [...new Set(Object.values(table).map(({ glyph }) => glyph))].join(' ');
  return {
    title: 'Reading the map',
    intro: 'The dungeon is drawn from above. You know each floor as soon as you arrive.',
    signs: [
      drawn(span('@', 'hero'), `${hero.name} and the wizards, who walk as one.`),
      drawn(span('a b c', 'monster'), 'Each letter is a pack of monsters, which keeps its post.'),
      drawn(
        span(earshotGlyph(false).repeat(3), 'monster'),
        "A pack's earshot. A step into it starts the battle.",
      ),
      drawn('# + >', 'A wall, a door, and the stairs down.'),
      drawn(span(gold.glyph, 'gold'), 'Gold.'),
      drawn(span(glyphs(ruleset.items), 'item'), 'Items. Walk over one to take it.'),
      drawn(span(glyphs(ruleset.traps), 'danger'), 'A trap. None is hidden.'),
      drawn(
        [span(altar.glyph, 'magic'), ' ', span(campfire.glyph, 'fire')],
        'Also an altar with relics, and a campfire.',
      ),
      drawn(span(tale.glyph, 'info'), 'Also an event: a short scene with a choice.'),
      drawn(
        span(`${key.glyph} ${gate.glyph}`, 'gold'),
        'A key, and the gate of the vault that it opens.',
      ),
      drawn(
        span(merchant.glyph, { role: 'gold', underline: true }),
        'Underlined, someone else: a merchant, a rival or a captive.',
      ),
      drawn('" ~ | _', "Ground that strengthens one element's spells."),
      drawn([bar(3, 4, 4), ' 30/40'], 'In the party: health that is left, and the most.'),
      drawn(span('L2', 'dim'), 'In the party: a level.'),
    ],
  };
}

function prizePage(view: Shown<MapView>, watch: Watch): SignPage {
  const { battle, visit } = watch.noise;
  return {
    title: 'Prizes and the alarm',
    intro: `A floor has more prizes than time. Each step adds 1 to its alarm, a visit ${visit} and a battle ${battle}. ${markRules(view, watch).join(' ')}`,
    signs: [
      drawn(
        ['Alarm 20 ', bar(2, 8, 8, 'good', 5)],
        'The alarm now. The shaded part is what the chosen trip adds.',
      ),
      drawn(
        [span('$', 'gold'), ' 30 gold     44'],
        'A prize, and the alarm once you have taken it.',
      ),
      drawn(
        span('  two jackals', 'monster'),
        'Its guard. Where room is short, only how many foes that is.',
      ),
      drawn(span('• • •', 'key'), 'On the map, the way that the party would take.'),
      said(
        span('asleep', 'good'),
        "The pack would lose its first round, apart from a large one's lookout.",
      ),
      said(
        span(`joined in round ${watch.joining.round}`, 'warn'),
        'Another pack is near enough to come and help.',
      ),
    ],
  };
}

function battlePages(view: Shown<DescentBattleView>): SignPage[] {
  const hero = unitName(view, 'hero');
  return [
    {
      title: 'Reading a monster',
      intro: `A battle! Each round ${hero} moves, then one wizard, and then the monsters, which show beforehand what they will do.`,
      signs: [
        drawn([bar(2, 3, 6), ' 8/12'], 'Its health. At 0 it is slain, and never makes its move.'),
        said(
          span(`hits ${hero} for 6`, 'danger'),
          'Its intent: whom it will strike, and how hard.',
        ),
        said(span('winds up for 18', 'warn'), 'Nothing lands this round, but a big blow follows.'),
        said('armour 2', "So much comes off the hero's attacks. Spells get through."),
        said(span('unchecked', 'dim'), 'You do not know what it fears yet. A wizard can check.'),
        said(['fears ', span('fire', 'fire')], 'Once that is known, fire does double damage.'),
        said(
          span(view.ruleset.marks.fire.name, 'fire'),
          "A mark, left by a wizard's bigger spells. Another element turns it into a reaction.",
        ),
        drawn(
          [span('▶', 'accent'), ' and ', span('6', 'key')],
          'The one you aim at, and the key that aims at another.',
        ),
      ],
    },
    {
      title: 'Reading your moves',
      intro: 'The dice decide, but you see the odds of every choice before you make it.',
      signs: [
        drawn(
          ['stamina ', bar(2, 3, 5, 'stamina')],
          'The hero pays for moves with it, and must rest without.',
        ),
        drawn('Attack (6)', 'This move costs 6 stamina.'),
        said('5-24 damage', 'The least and the most that it can deal.'),
        said('kills 65%', 'The chance that it slays the monster you aim at.'),
        drawn(
          [span('●', 'fire'), span('○', 'dim'), ' ', span('◆', 'fire'), span('◇', 'dim')],
          'Casts left and spent, of level 2 and level 3 spells. They refill for every battle.',
        ),
        said(`${hero} takes 8-14`, 'The risk: what the monsters would do to you this round.'),
        said(fallText(0.35), 'The chance that this is fatal. If the hero falls, the run ends.'),
      ],
    },
  ];
}

/** The pages that belong before a scene. The numbers in them are only examples. */
export function signPages(view: Shown): SignPage[] {
  const { watch } = view.ruleset.descent;
  if (view.scene === 'map') return [mapPage(view), ...(watch ? [prizePage(view, watch)] : [])];
  return view.scene === 'battle' && view.mode === 'descent' ? battlePages(view) : [];
}

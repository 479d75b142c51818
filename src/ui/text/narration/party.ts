import { itemOf } from '../../../content/items';
import { relicOf } from '../../../content/relics';
import type { GameEvent } from '../../../core/events';
import { type Text, span } from '../../widgets/text';
import { endingSentence } from '../ending';
import { element, isElement, spellName } from '../names';
import { count, indefinite, signed } from '../phrases';
import { diceText } from '../sheets';
import type { SomeTellers } from './story';

/** The lines of these name the relic that caused them, so it needs no line of its own. */
const CREDITING = new Set<GameEvent['type'] | undefined>([
  'damage',
  'healed',
  'status',
  'cleansed',
  'marked',
  'armour',
  'stamina',
  'slots',
]);

const item = (id: string): Text => span(indefinite(itemOf(id).name.toLowerCase()), 'item');

export const PARTY_TELLERS = {
  'hero-made': ({ name, strength, agility, dice }) => [
    span(name, 'hero'),
    ` has strength ${strength} and agility ${agility}`,
    dice.length > 0 ? span(` (${diceText(dice)})`, 'dim') : '',
    '.',
  ],
  joined: ({ wizard, level }, { before }) =>
    before.scene === 'map'
      ? ['You free the ', element(wizard), ` wizard, who joins you at level ${level}.`]
      : ['The ', element(wizard), ' wizard joins you.'],
  experience: ({ amount }, { frame }) =>
    frame.mode === 'descent' && amount > 0
      ? span(`The party gains ${amount} experience.`, 'dim')
      : null,
  'level-up': ({ unit, level, spell }, story) => [
    story.who(unit),
    span(` reaches level ${level}`, { role: 'good', bold: true }),
    spell && isElement(unit) ? [', and learns ', span(spellName(unit, spell), unit)] : '',
    '!',
  ],
  grew: ({ stat, amount }, story) => [
    story.who('hero'),
    ' grows: ',
    span(`${signed(amount)} ${stat}`, 'good'),
    '.',
  ],
  gold: ({ amount }, { before }) => {
    if (amount === 0) return null;
    const gain = before.scene === 'map' ? 'pick up' : 'gain';
    const loss = before.scene === 'shop' ? 'pay' : 'lose';
    return [`You ${amount > 0 ? gain : loss} `, span(`${Math.abs(amount)} gold`, 'gold'), '.'];
  },
  revives: ({ amount }) => (amount > 0 ? `You gain ${count(amount, 'revive')}.` : null),
  'item-found': (event, { before }) => [
    before.scene === 'map' ? 'You pick up ' : 'You get ',
    item(event.item),
    '.',
  ],
  'item-used': (event, story) => [story.who(event.unit), ' uses ', item(event.item), '.'],
  'relic-taken': ({ relic }) => ['You take the ', span(relicOf(relic).name, 'magic'), '.'],
  'relic-fired': ({ relic }, story) =>
    CREDITING.has(story.next?.type) ||
    story.earlier('relic-fired', (other) => other.relic === relic)
      ? null
      : [
          'The ',
          span(relicOf(relic).name, 'magic'),
          relicOf(relic).name.endsWith('s') ? ' stir.' : ' stirs.',
        ],
  'run-ended': ({ ending }, { frame }) => endingSentence(ending, frame.view),
} satisfies SomeTellers;

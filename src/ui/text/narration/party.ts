import type { EventOf, GameEvent } from '../../../core/events';
import { bold, span, type Text } from '../../widgets/text';
import { endingSentence } from '../ending';
import { element, isElement, spellSpan } from '../names';
import { count, indefinite, styledList } from '../phrases';
import { diceText, spellsGained } from '../sheets';
import { tallied } from './sentences';
import type { SomeTellers, Story } from './story';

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
  'encore',
  'softened',
  'taunted',
  'unmarked',
  'imbued',
  'grew',
  'gold',
]);

const item = (story: Story, id: string): Text =>
  span(indefinite(story.ruleset.item(id).name.toLowerCase()), 'item');

function tellDraft(event: EventOf<'drafted'>, story: Story): Text {
  const { unit, ability = '', improved, replaced } = event;
  const { ruleset } = story;
  const named = (key: string): Text =>
    isElement(unit) ? spellSpan(ruleset.spell(key)) : span(ruleset.move(key).name, 'hero');
  if (improved) return [story.who(unit), ' improves ', named(ability), '.'];
  return [
    story.who(unit),
    ' learns ',
    named(ability),
    replaced ? [' in place of ', named(replaced)] : '',
    '.',
  ];
}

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
      ? { subject: 'You', verb: 'gain', ...tallied(amount, (size) => `${size} experience`) }
      : null,
  'level-up': ({ unit, level }, story) => {
    const spells = isElement(unit) ? spellsGained(story.ruleset, unit, level) : [];
    return [
      story.who(unit),
      bold(` reaches level ${level}`, 'good'),
      spells.length > 0 ? [', and learns ', styledList(spells.map(spellSpan))] : '',
      '!',
    ];
  },
  grew: ({ stat, amount }, story) => {
    const gain = `${Math.abs(amount)} ${stat === 'health' || stat === 'stamina' ? 'maximum ' : ''}${stat}`;
    return story.clause(
      'hero',
      amount < 0 ? 'loses' : 'gains',
      span(gain, amount < 0 ? 'warn' : 'good'),
    );
  },
  gold: ({ amount }, story) => {
    if (amount === 0) return null;
    const gain = story.before.scene === 'map' ? 'pick up' : 'gain';
    const loss =
      story.before.scene === 'shop' || story.technique(story.earlier('move')) ? 'pay' : 'lose';
    const sum = tallied(Math.abs(amount), (size) => span(`${size} gold`, 'gold'));
    return { subject: 'You', verb: amount > 0 ? gain : loss, ...sum, credit: story.credit() };
  },
  revives: ({ amount }) => (amount > 0 ? `You gain ${count(amount, 'revive')}.` : null),
  'item-found': (event, story) => [
    story.before.scene === 'map' ? 'You pick up ' : 'You get ',
    item(story, event.item),
    '.',
  ],
  'item-used': (event, story) => story.clause(event.unit, 'uses', item(story, event.item)),
  'relic-taken': ({ relic }, story) => [
    'You take the ',
    span(story.ruleset.relic(relic).name, 'magic'),
    '.',
  ],
  'relic-fired': ({ relic }, story) => {
    const again = story.earlier('relic-fired', (other) => other.relic === relic);
    if (again || CREDITING.has(story.next?.type)) return null;
    const { name } = story.ruleset.relic(relic);
    return ['The ', span(name, 'magic'), name.endsWith('s') ? ' stir.' : ' stirs.'];
  },
  drafted: tellDraft,
  passed: () => ({ subject: 'You', verb: 'pass', rest: 'up the draft' }),
  'run-ended': ({ ending }, { frame }) => endingSentence(ending, frame.view),
} satisfies SomeTellers;

import type { EventOf } from '../../../core/events';
import { bearing } from '../../../core/grid';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { span, type Text } from '../../widgets/text';
import { capital, COMPASS, indefinite } from '../phrases';
import { isInACost, stairsWords, thingName, thingWithState } from '../things';
import type { SomeTellers, Story } from './story';

const CAMP_LINES = {
  rest: 'You sleep by the fire.',
  train: 'You drill by the fire until dawn.',
  raise: 'You keep vigil by the fire.',
} as const;

const MARK_LINES = {
  awake: 'The alarm is up, and the packs are awake.',
  roused: 'The alarm has roused the monsters, and they fight harder.',
  hunted: 'The alarm is at its height, and hunters are coming.',
} as const;

const DUEL_LINES = {
  won: span('You win the Duel, and your rival pays up.', 'good'),
  lost: span('You lose the Duel, and the stake with it.', 'warn'),
  drawn: 'The Duel is drawn, and both purses stay shut.',
} as const;

function mapsOf({ frame, before }: Story): Shown<MapView>[] {
  return [frame.view, before].filter((view) => view.scene === 'map');
}

function thingIn(story: Story, id: string | undefined): ThingView | undefined {
  return mapsOf(story)
    .flatMap(({ things }) => things)
    .find((thing) => thing.id === id);
}

function tellStop({ reason, thing: id, direction }: EventOf<'stopped'>, story: Story): Text | null {
  const [view] = mapsOf(story);
  const thing = thingIn(story, id);
  const spot = thing ?? (reason === 'stairs-found' ? view?.stairs : null);
  const heading = direction ?? (view && spot ? bearing(view.position, spot) : null);
  const way = heading ? ` to the ${COMPASS[heading]}` : '';
  const name = thing ? thingName(story.ruleset, thing) : 'something';
  switch (reason) {
    case 'sighted':
      // A walk may go on past what is no danger, so only a pack is said to stop it.
      return thing?.pack
        ? span(`You stop: ${thingWithState(story.ruleset, thing)}${way && ','}${way}.`, 'warn')
        : span(`You see ${name}${way}.`, 'info');
    case 'hunted':
      return span(`You stop: ${name}${way}, hunting you.`, 'danger');
    case 'blocked':
      // The walk goes on into a battle that the player has agreed to.
      if (view && isInACost(view, id)) return span(`You come up to ${name}.`, 'info');
      return span(
        `You stop: the only way on is ${thing?.kind === 'trap' ? 'over' : 'through'} ${name}${way}.`,
        'warn',
      );
    case 'explored':
      return span('Nothing is left to explore here.', 'info');
    case 'stairs-found':
      return span(`You see ${view ? stairsWords(view).found : 'the way on'}${way}.`, 'info');
    case 'captive-left':
      return span(
        `You stop on the stairs: the ${view?.captive ?? 'captive'} wizard is still held on this floor.`,
        'warn',
      );
    case 'locked':
      return span("The vault's gate is locked. Its key is somewhere on this floor.", 'warn');
    case 'arrived':
      return story.frame.events.every(({ type }) => type === 'walked' || type === 'stopped') &&
        story.frame.view.scene === 'map'
        ? span('You arrive.', 'dim')
        : null;
    // The find, the trap or the battle has a line of its own.
    default:
      return null;
  }
}

export const MAP_TELLERS = {
  'floor-entered': ({ depth, theme }, story) => {
    const { name, flavour } = story.ruleset.theme(theme);
    return [span(`Floor ${depth}: ${name}. `, 'heading'), span(flavour, 'dim')];
  },
  walked: () => null,
  stopped: tellStop,
  'pack-woke': (event, story) => {
    const thing = thingIn(story, event.thing);
    if (!thing?.pack) return span('Something wakes.', 'warn');
    return span(
      `${capital(thingName(story.ruleset, thing))} ${thing.pack.monsters.length > 1 ? 'wake' : 'wakes'} up!`,
      'warn',
    );
  },
  'key-found': () => ['You pick up the ', span('vault key', 'gold'), '.'],
  'gate-opened': () => "The key turns, and the vault's gate swings open.",
  'obelisk-broken': ({ boon }, { ruleset }) =>
    span(
      `You break the obelisk, and its keeper is no longer ${ruleset.status(boon).name}.`,
      'good',
    ),
  'trap-sprung': ({ trap }, story) =>
    span(`You set off ${indefinite(story.ruleset.trap(trap).name.toLowerCase())}!`, 'danger'),
  'map-revealed': () => 'The whole floor takes shape in your mind.',
  'packs-lulled': () => 'A hush falls, and the packs sleep.',
  'packs-alarmed': () => span('Bells ring out, and the packs wake.', 'warn'),
  alarm: ({ amount }) =>
    span(
      `The alarm ${amount < 0 ? 'falls' : 'rises'} by ${Math.abs(amount)}.`,
      amount < 0 ? 'good' : 'warn',
    ),
  'alarm-marked': ({ mark }) => span(MARK_LINES[mark], 'warn'),
  ploy: ({ wizard, ground, thing: id }, story) => {
    const thing = thingIn(story, id);
    const under = thing ? ` under ${thingName(story.ruleset, thing)}` : '';
    return [
      story.who(wizard),
      ` works on the ground${under}: ${story.ruleset.grounds[ground].name}.`,
    ];
  },
  answered: ({ tale, option, rolled, passed }, { ruleset }) => {
    const { test, outcome } = ruleset.tale(tale).options[option] ?? {};
    const roll = rolled
      ? span(`${passed ? 'Success' : 'Failure'} (rolled ${rolled}). `, passed ? 'good' : 'warn')
      : '';
    return [roll, (passed ? outcome : test?.failure)?.text ?? ''];
  },
  camped: ({ choice }) => CAMP_LINES[choice],
  'duel-settled': ({ result }) => DUEL_LINES[result],
} satisfies SomeTellers;

import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import type { Entry } from '../../menus/entry';
import type { Host } from '../host';
import type { Command } from '../../terminal/keys';
import { choose } from '../../widgets';
import { menuOf } from '../../menus/menu';
import { ployEntries } from '../../menus/ploy-menu';
import { bareName, thingName, whereIs } from '../../text/things';
import type { Orders } from './orders';
import { canReach, nearestPack, sitesOf } from './sights';

type MapEntry = Omit<Entry, 'name'> & { destination?: ThingView };

/** Exploring passes a campfire by, so a wounded hero is offered it before the stairs. */
function campfireEntries({ frame }: Host, view: Shown<MapView>): MapEntry[] {
  const destination = sitesOf(view).find(
    (site) => site.kind === 'campfire' && canReach(frame, site),
  );
  if (!destination || view.hero.hp >= view.hero.maxHp) return [];
  return [
    {
      label: 'Make camp',
      detail: whereIs(view.position, destination),
      about: 'Walk to the campfire. It cannot be reached from the floor below.',
      destination,
    },
  ];
}

/** On a watched floor the list of prizes moves the game on, and this is all the rest. */
function watchEntries({ frame }: Host, view: Shown<MapView>): MapEntry[] {
  const ploys = ployEntries(frame, view).length;
  return [
    {
      label: 'Prizes',
      command: 'explore',
      about: 'Choose where to go next, and see what it costs.',
    },
    {
      label: 'Ploys',
      command: 'ploys',
      detail: `${ploys} to play`,
      disabled: ploys > 0 ? undefined : 'none to play',
      about: 'A wizard turns the ground under a pack against it, at a price.',
    },
    {
      label: 'Route',
      command: 'route',
      about: "Where you have been, what lies below, and this act's boss.",
    },
    {
      label: 'Walk by hand',
      command: 'walk',
      about: 'Step about the map. Each step adds 1 to the alarm.',
    },
  ];
}

/** Whatever moves the game on comes first, so that Enter twice is always a sound choice. */
function entriesOf(host: Host, view: Shown<MapView>): MapEntry[] {
  const rules = menuOf(host.frame);
  const ruled = (...commands: Command[]): Entry[] =>
    rules.filter(({ command }) => command && commands.includes(command));
  const pack = nearestPack(host.frame, view);
  const onward: MapEntry[] = [
    {
      label: 'Fight',
      command: 'fight',
      detail: pack && thingName(view.ruleset, pack),
      disabled: pack ? undefined : 'no pack within reach',
      about: 'Walk into the nearest pack.',
    },
    ...ruled('explore'),
    ...campfireEntries(host, view),
    ...ruled('descend'),
  ];
  return [
    ...(view.alarm ? watchEntries(host, view) : onward),
    {
      label: 'Places',
      command: 'places',
      detail: view.alarm
        ? 'every pack and prize'
        : sitesOf(view)
            .map((site) => bareName(view.ruleset, site))
            .join(', '),
      about: 'Travel to a merchant, a campfire, or anything else that you have seen.',
    },
    {
      label: 'Look',
      command: 'look',
      about: 'Point at anything to learn what it is, and travel there.',
    },
    {
      label: 'Items and relics',
      command: 'items',
      about: 'See what you carry, use it, or revive a wizard.',
    },
    {
      label: 'Bestiary',
      command: 'bestiary',
      about: 'The monsters that this run has met, and what it has learned of them.',
    },
    ...ruled('wait'),
  ];
}

/** Every command of the map, for those who play with the arrows, Enter and Esc. */
export function openMapMenu(
  host: Host,
  view: Shown<MapView>,
  orders: Orders,
  obey: (command: Command) => void,
): void {
  const items = entriesOf(host, view).map((entry) => ({
    ...entry,
    choose: () => {
      if (entry.destination) orders.approach(entry.destination);
      else if (entry.command) obey(entry.command);
    },
  }));
  // A guard does not come for the party, so fighting it is not suggested over exploring.
  const guarded = nearestPack(host.frame, view)?.pack?.rank === 'elite';
  const selected = items.findIndex(
    ({ disabled, command }) => !disabled && !(guarded && command === 'fight'),
  );
  choose(host.ui, { title: 'What next?', items, selected, explained: true });
}

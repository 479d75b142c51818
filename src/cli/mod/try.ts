import type { Ruleset } from '../../content/ruleset';
import { changesIn, moddedCatalogue } from '../../mods/changes';
import { thingsIn, type Thing } from '../../mods/format';
import { cleanSeed, makeSeed } from '../../storage/seeds';
import type { Trial } from '../../ui/launch';
import { ModWording } from '../../ui/text/mods';
import type { Context } from '../context';
import { openFrontEnd } from '../front-end';
import type { PlayFlags } from '../options';
import { BASE, showcaseOf, thingsCalled } from './shared';

/** The game's own things can be tried under a mod too, but the mod's come first. */
function thingCalled(id: string, ruleset: Ruleset): Thing {
  const own = changesIn(BASE, ruleset).filter(({ how }) => how !== 'removes');
  const all = [...own, ...thingsIn(moddedCatalogue(BASE, ruleset))];
  const ids = own.slice(0, 10).map((it) => it.id);
  const otherwise = ids.length > 0 ? `The mod has ${ids.join(', ')}.` : 'The mod adds nothing.';
  return thingsCalled(id, all, otherwise)[0];
}

export function tryMod(
  context: Context,
  path: string,
  id: string,
  flags: PlayFlags & { seed?: string },
): Promise<void> {
  // The seed stays, so that what differs after a reload is what was changed in the file.
  const seed = cleanSeed(flags.seed ?? makeSeed());
  async function open(): Promise<Trial> {
    const ruleset = await context.store.loadMods([path]);
    const thing = thingCalled(id, ruleset);
    const { snapshot, events } = showcaseOf(ruleset, thing, seed);
    const session = await context.store.startUnsaved(snapshot, events);
    return { name: new ModWording(BASE, ruleset).name(thing), session, reload: open };
  }
  return openFrontEnd(context, flags, async () => ({ at: 'trial', trial: await open() }));
}

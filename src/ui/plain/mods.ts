import type { InstalledMod } from '../../storage/types';
import { withMods, type ModeOptions, type Trial } from '../launch';
import { endingOf } from '../text/ending';
import { count } from '../text/phrases';
import { attempt, type Context } from './context';
import { play } from './play';
import { choose, chooseName, quit } from './questions';

/** Asks which of the player's mods to switch on, until those that are on load together. */
export async function askMods(
  { io, store }: Context,
  installed: readonly InstalledMod[],
  options: ModeOptions,
): Promise<ModeOptions> {
  const chosen = new Set<string>();
  for (;;) {
    const label = `Go on with ${chosen.size > 0 ? count(chosen.size, 'mod') : 'no mods'}`;
    const picked = await choose<InstalledMod | 'go'>(io, {
      title: 'Which mods? Choose one to switch it on or off. (Enter to go on)',
      options: [
        { name: 'go on', label, value: 'go' },
        ...installed.map((mod) => ({
          name: mod.name,
          label: `${mod.name}: ${chosen.has(mod.path) ? 'on' : 'off'}`,
          about: mod.about,
          value: mod,
        })),
      ],
      fallback: 'go',
      explained: true,
    });
    if (picked === 'go') {
      const modded = await attempt(io, () => withMods(store, options, [...chosen]));
      if (modded) return modded;
    } else if (!chosen.delete(picked.path)) chosen.add(picked.path);
  }
}

/** Plays a trial until it is left, and returns the one that was loaded in its place, if any was. */
async function playOnce(
  context: Context,
  { name, session, reload }: Trial,
): Promise<Trial | undefined> {
  const { io } = context;
  let next: Trial | undefined;
  io.say(`Trying ${name}, unsaved. Type reload to load the mod again.`);
  const last = await play(context, session, undefined, {
    async reload() {
      next = await attempt(io, reload);
      return next && 'title';
    },
  });
  if (last) io.say('', `${endingOf(last).title}.`);
  while (last && !next) {
    const answer = await chooseName(io, 'What next?', [{ name: 'quit' }, { name: 'reload' }]);
    next = answer === 'quit' ? quit() : await attempt(io, reload);
  }
  return next;
}

/** `mod try`. It returns when the player asks for the title. */
export async function playTrial(context: Context, first: Trial): Promise<void> {
  for (let trial: Trial | undefined = first; trial;) trial = await playOnce(context, trial);
}

import { rehearseBattle, rehearseEvent, type Rehearsal } from '../../bots/mods/rehearsal';
import type { Ruleset } from '../../content/ruleset';
import { changesIn, sideEffectsIn, whyUnmet, type Change } from '../../mods/changes';
import { ONE_OF } from '../../mods/format';
import { loadMods, ModFailure } from '../../storage/mods/load';
import { printable } from '../../storage/text';
import { ModWording } from '../../ui/text/mods';
import { capital, count, listOf } from '../../ui/text/phrases';
import { plainText, wrap, type Text } from '../../ui/widgets/text';
import { EXIT_FAILURE } from '../errors';
import { BASE, say, showcaseOf } from './shared';

const SEED = 'check';

/** A terminal would break a long line in the middle of a word. */
const indented = (text: Text): string[] =>
  wrap(text, process.stdout.isTTY ? process.stdout.columns - 3 : Infinity).map(
    (line) => `  ${plainText(line)}`,
  );

function battleReport({ result, rounds, used }: Rehearsal): string {
  const use =
    used === null ? '' : used ? 'it was used, and ' : 'there was no chance to use it, and ';
  return result
    ? `${use}the expert ${result} in round ${rounds}.`
    : `${use}the battle had not ended by round ${rounds}.`;
}

function report(ruleset: Ruleset, wording: ModWording, change: Change): Text[] {
  if (change.how === 'removes') return [];
  const start = showcaseOf(ruleset, change, SEED);
  const played =
    change.kind === 'events'
      ? `${count(rehearseEvent(start, ruleset), 'option')} taken.`
      : battleReport(rehearseBattle(start, ruleset, change));
  const unmet = whyUnmet(BASE, ruleset, change);
  return [
    ...wording.rule(change, start),
    `Played once: ${played}`,
    ...(unmet ? [`Note: no run will meet it, because ${unmet}.`] : []),
  ];
}

function sayKnockOn(changes: readonly Change[], how: Change['how'], heading: string): void {
  const ids = changes.filter((it) => it.how === how).map(({ id }) => id);
  if (ids.length > 0) say(heading, ...indented(ids.join(', ')), '');
}

function sayMistakes({ lines, count: mistakes }: ModFailure): void {
  const rest = mistakes > lines.length ? `, of which these are ${lines.length}` : '';
  process.stderr.write(
    `${[...lines, `${count(mistakes, 'mistake')}${rest}.`].map(printable).join('\n')}\n`,
  );
  process.exitCode = EXIT_FAILURE;
}

export function check(paths: string[]): void {
  let ruleset: Ruleset;
  try {
    ruleset = loadMods(BASE, paths);
  } catch (error) {
    if (error instanceof ModFailure) return sayMistakes(error);
    throw error;
  }
  const changes = changesIn(BASE, ruleset);
  const wording = new ModWording(BASE, ruleset);
  for (const change of changes) {
    const { how, kind, id } = change;
    const name = how === 'removes' ? '' : `: ${wording.name(change)}`;
    say(
      `${capital(how)} the ${ONE_OF[kind]} ${id}${name}`,
      ...report(ruleset, wording, change).flatMap(indented),
      '',
    );
  }
  const others = sideEffectsIn(BASE, ruleset);
  sayKnockOn(others, 'removes', 'These go with what is removed:');
  sayKnockOn(others, 'changes', 'These lose the part that names it:');
  const names = listOf(ruleset.mods.map(({ name }) => name));
  say(
    `No mistakes in ${names}, ${changes.length > 0 ? `with ${count(changes.length, 'entry', 'entries')}` : 'which changes nothing'}.`,
  );
}

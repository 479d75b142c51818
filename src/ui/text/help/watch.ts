import type { Ruleset } from '../../../content/ruleset';
import type { Watch } from '../../../content/schema/dungeon';
import { keysOf } from '../../../core/lists';
import { uncapital } from '../phrases';
import { openingRule } from '../rules';
import { rumoursRule } from '../rumours';

/* Help for a floor that is known on arrival, and has an alarm. */

export function watchParagraphs(ruleset: Ruleset, watch: Watch, depth: number): string[] {
  const { earshot, joining, noise, marks, hunterEvery, rousing, ploys, rumours } = watch;
  const ployLines = keysOf(ploys).flatMap((ground) => {
    const ploy = ploys[ground];
    const { name, favours } = ruleset.grounds[ground];
    if (!ploy) return [];
    const rule = ploy.stills
      ? 'The pack hears nothing, and joins no battle.'
      : `As the battle begins: ${uncapital(openingRule(ruleset, ploy.effects, depth))}`;
    return `${ploy.name}: the ${favours} wizard, against a pack on ${name}, for ${ploy.woundPercent}% of their HP and ${ploy.alarm} alarm. ${rule}`;
  });
  return [
    'You are the @, and you know the whole floor on arrival. It has more prizes than there is time for. Pick one from the list, which shows what the trip costs before you go.',
    `A step raises the alarm by 1, a battle by ${noise.battle}, and a visit to a campfire, a merchant, a rival or an event by ${noise.visit}. Below ${marks.awake}, packs sleep and give a free round, but a pack of ${ruleset.battles.pack.lookoutAmong} keeps its first monster awake as a lookout. From ${marks.roused} they are roused, and each battle begins worse: ${uncapital(openingRule(ruleset, rousing, depth))} At ${marks.hunted}, and again every ${hunterEvery} after that, hunters attack, and beating them gains nothing. The next floor starts at 0.`,
    `A letter is a pack of monsters. It keeps its post, and attacks whoever comes within ${earshot} steps: its earshot, which is drawn on the map. A pack within ${joining.steps} steps of a battle joins it in round ${joining.round}. No sound passes a doorway.`,
    ...(rumours ? [rumoursRule(rumours)] : []),
    `On some late floors, obelisks each give a boon to the boss or to all of the sentries. Breaking one ends its boon and raises the alarm by ${noise.obelisk}, so choose those that hurt your party most.`,
    `A battle is fought on the pack's own ground, which can add ${ruleset.descent.groundBonusPercent}% to one element's spells. That element's wizard can also turn the ground against the pack beforehand, with a ploy.`,
    ...ployLines,
  ];
}

export const watchTerms = ({ earshot, marks }: Watch): Record<string, string> => ({
  Act: 'Three floors in one region, with a boss at the end.',
  Alarm: `The noise that you have made on this floor. It wakes packs at ${marks.awake}, rouses them at ${marks.roused}, and sends hunters at ${marks.hunted}.`,
  Asleep:
    'A pack before the alarm has woken it. A battle with it starts with a free round, though a large pack keeps a lookout awake.',
  Boon: 'A status that an obelisk gives to the boss or to all of the sentries, until it is broken.',
  Captain:
    "A region's own elite, who leads the sentries in the middle of its act. It has a rule in place of a trait.",
  Difficulty: 'How many rungs of the ladder hold. Each adds one rule, and a win opens the next.',
  Earshot: `The cells within ${earshot} steps of a pack. Entering one always starts a battle, and staying out never does.`,
  Event: 'A short scene with a choice. It shows the odds and the effects of each option first.',
  Expected:
    'A technique or a spell that is weaker for now, because it opened your last battle, or a boss saw it in the last round.',
  Guarding: 'A pack that is awake at its post.',
  Hazard: 'What happens as each battle in a region begins.',
  Hunger: 'There is none. The alarm is the only clock, and each floor has its own.',
  Hunters:
    'An elite pack that the alarm sends. It finds you anywhere but on the stairs, and beating it gains nothing.',
  Ploy: "A wizard turns their element's ground against the pack that stands on it, for some HP and alarm.",
  Prize: 'Something on a floor that is worth a trip. Most have a pack beside them.',
  Region: 'A part of the dungeon with its own shape, monsters, hazard, events and boss.',
  Roused: 'Monsters that the alarm has made stronger.',
  Route: 'The ways that you have taken at the stairs.',
  Sentries:
    'An elite pack on the stairs of a floor that has no boss. It must be beaten, and it keeps a relic.',
  Trait: "An elite's own rule. Elites with the same trait share a vulnerability.",
});

import { effectsIn, type Entry } from '../../../content/needs';
import type { Ruleset } from '../../../content/ruleset';
import type { Spell, Technique } from '../../../content/schema/entries';
import type { Effect } from '../../../content/vocabulary/effects';
import type { Passive } from '../../../content/vocabulary/passives';
import { at, mean, sum } from '../../../core/lists';
import { spellsKnown } from '../../../game/books';
import type { PartyView, WizardView } from '../../../game/views';
import type { Handicap } from '../../bot';
import { WEIGHTS } from '../weights';
import { hitsOf, moveWorth, passiveWorth, spellWorth } from './entries';
import {
  battlesLeft,
  blowOf,
  CASTS,
  chanceOf,
  ROUNDS,
  usualAmount,
  usualMoments,
  type Setting,
} from './usual';

/* What a whole build is worth in a usual battle. An offer is worth the difference that it makes. */

export type Party = Pick<PartyView, 'depth' | 'hero' | 'wizards' | 'relics'>;

/** How much of the work falls to the best of several, the second best, and so on. */
const MOVE_SHARES = [0.42, 0.26, 0.17, 0.1, 0.05];
const WIZARD_SHARES = [0.35, 0.28, 0.21, 0.16];
const SPELL_SHARES = [0.42, 0.35, 0.23];
/** A hero who sees the d20 coming picks a move for each of these faces. */
const FACES = [3, 8, 13, 18];

function shared(worths: readonly number[], shares: readonly number[]): number {
  return sum(worths.toSorted((a, b) => b - a).map((worth, place) => worth * (shares[place] ?? 0)));
}

interface Parts {
  passives: Passive[];
  techniques: Technique[];
  spells: Spell[];
}

function partsOf(ruleset: Ruleset, { hero, wizards, relics }: Party): Parts {
  const passives: Passive[] = relics.map(ruleset.relic);
  if (hero.class) passives.push(ruleset.heroClass(hero.class));
  const techniques = (hero.techniques ?? []).map(ruleset.move).filter((move) => move.class);
  return { passives, techniques, spells: wizards.flatMap((it) => spellsKnown(ruleset, it)) };
}

/** What is given at the start of every round piles up. */
function dosesOf(entry: Entry, effect: Effect): number {
  const trigger = entry.triggers?.find(({ effects }) => effects.includes(effect));
  return trigger?.on === 'round-start' && trigger.once !== 'battle' ? ROUNDS : 1;
}

/** A build changes how often things happen, and which statuses are about. */
export function settingOf(ruleset: Ruleset, party: Party, without: Handicap | null): Setting {
  const { depth, hero } = party;
  const { passives, techniques, spells } = partsOf(ruleset, party);
  const often = usualMoments(battlesLeft({ ruleset, depth }));
  const supply: Record<string, number> = {};
  const setting = { ruleset, depth, hero, often, supply };
  const uses = (test: (move: Technique) => number | boolean): number =>
    sum(techniques.map((move) => Number(test(move)))) * 0.55;
  const extraHits = uses((move) => Math.max(0, hitsOf(move, 'attack') - 1));
  const blocks = uses(({ effects }) => effects.some((effect) => effect.do === 'block'));
  often.technique = uses(() => true) + Math.min(1, techniques.length) * 0.5;
  often.bleed = uses(({ cost }) => cost.health !== undefined) * 1.4;
  // A move of several hits is dear, or wants a crowd, so it is made less often than the others.
  often.attack += extraHits * 0.25;
  often.defend += blocks * 0.6;
  often.parry += blocks * 0.4;
  often.cast += sum(spells.map((spell) => hitsOf(spell, 'spell') - 1)) * 0.25;
  for (const entry of [...passives, ...techniques, ...spells]) {
    for (const effect of effectsIn(entry)) {
      if (effect.do === 'kindle' || effect.do === 'mark')
        often.reaction += 'triggers' in entry ? 0.7 : 0.3;
      if (effect.do !== 'status') continue;
      const points =
        usualAmount(effect, { ...setting, supply: {} }) * dosesOf(entry, effect) * 0.55;
      supply[effect.status] = (supply[effect.status] ?? 0) + points;
    }
  }
  if (without === 'defend') often.defend = often.parry = 0;
  if (without === 'swap') often.swap = often.leave = 0;
  if (without === 'check' || without === 'item' || without === 'technique') often[without] = 0;
  return setting;
}

function heroWorth(techniques: readonly Technique[], setting: Setting): number {
  const { attack, defend } = setting.ruleset.heroes.moves;
  // A move that is worse than the plain attack, or whose need is not met, is simply not made.
  const floor = moveWorth(attack, setting);
  const worths = [defend, ...techniques].map(
    (move: Technique) => floor + (moveWorth(move, setting) - floor) * chanceOf(move.needs, setting),
  );
  const spare = Array<number>(MOVE_SHARES.length).fill(floor);
  return (
    shared([...worths.map((worth) => Math.max(floor, worth)), ...spare], MOVE_SHARES) * ROUNDS +
    sum(worths.map((worth) => Math.max(0, worth))) * 0.02
  );
}

function wizardWorth(wizard: WizardView, setting: Setting): number {
  const { ruleset } = setting;
  const { power = 0 } = at(ruleset.tracks['descent-wizard'], wizard.level - 1);
  const worths = spellsKnown(ruleset, wizard).map((spell) => ({
    spell,
    worth: spellWorth(spell, power, setting),
  }));
  const casts = worths.map(({ spell, worth }) => (spell.cost ? worth : worth * 0.85));
  const sturdiness = Math.min(wizard.maxHp, blowOf(setting) * 4) * 0.16;
  return shared([...casts, ...casts.slice(0, 1)], SPELL_SHARES) * CASTS + sturdiness;
}

export function partyWorth(ruleset: Ruleset, party: Party, without: Handicap | null): number {
  const setting = settingOf(ruleset, party, without);
  const { passives, techniques } = partsOf(ruleset, party);
  const foresees = passives.flatMap(effectsIn).some((effect) => effect.do === 'foresee');
  const faces = foresees ? FACES : [undefined];
  return (
    mean(faces.map((face) => heroWorth(techniques, { ...setting, face }))) +
    party.hero.maxHp * WEIGHTS.maxHp +
    party.hero.agility * 0.4 +
    shared(
      party.wizards.map((wizard) => wizardWorth(wizard, setting)),
      WIZARD_SHARES,
    ) +
    sum(passives.map((passive) => passiveWorth(passive, setting)))
  );
}

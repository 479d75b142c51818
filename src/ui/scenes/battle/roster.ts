import { statusesGiven } from '../../../content/needs';
import type { Ruleset } from '../../../content/ruleset';
import { SLOT_LEVELS } from '../../../core/elements';
import { clamp } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { BattleView, HeroView, WizardView } from '../../../game/views';
import type { Member } from '../../text/names';
import { castsText } from '../../text/odds';
import { statusTags } from '../../text/rules/statuses';
import { bar, fit, fitting, joined, span, widthOf, type Text } from '../../widgets';
import { clausesOf, MORE, packedInto } from './clauses';
import { changeText, flashed } from './figure';
import type { Cue, Playback } from './playback';

export interface Roster {
  view: Shown<BattleView>;
  /** Whose turn it is. */
  actor: string | undefined;
  playback: Playback;
}

export interface RosterRow {
  text: Text;
  unit?: string;
}

/**
 * How much is given up to fit: nothing, the bench's bars, all but one row of each member's statuses,
 * or also that row of a wizard's.
 */
export type Density = 'full' | 'bench' | 'snug' | 'tight';

const NAME_WIDTH = 9;

function marker({ actor }: Roster, id: string, onField: boolean): Text {
  return id === actor ? span('▶ ', 'accent') : onField ? span('• ', 'dim') : '  ';
}

const fraction = (value: number, max: number): Text =>
  fit(`${value}/${max}`, max > 99 ? 7 : 5, 'right');

function health({ hp, maxHp }: Member, cue: Cue, length: number): Text {
  return [bar(hp, maxHp, length, undefined, hp + cue.draining), ' ', fraction(hp, maxHp)];
}

function slotPips(ruleset: Ruleset, wizard: WizardView, width: number): Text {
  const { id, level, slots } = wizard;
  const open = SLOT_LEVELS.filter(
    (slot) => level >= ruleset.wizards.slots[slot].needsLevel || slots[slot] > 0,
  );
  const pips = joined(open.map((slot) => castsText(ruleset, wizard, slot)));
  return fitting(width, pips, span(`${slots[2]}● ${slots[3]}◆`, id));
}

/** What a class plays with comes first, since the last of the tags may find no room. */
function tagsOf(ruleset: Ruleset, member: Member): Text[] {
  const own =
    'class' in member && member.class ? statusesGiven(ruleset.heroClass(member.class)) : [];
  return [
    'edge' in member && member.edge ? span(`${member.edge} edge`, member.edge) : '',
    ...clausesOf(statusTags(ruleset, member, ', ', own)),
  ];
}

/** A member's statuses under their name. A snug or tight roster has one row for them. */
function tagRows(tags: readonly Text[], width: number, density: Density): Text[] {
  const rows = density === 'snug' || density === 'tight' ? 1 : Infinity;
  return packedInto(tags, width - 2, rows).map((row) => ['  ', row]);
}

function heroRows(roster: Roster, hero: HeroView, width: number, density: Density): RosterRow[] {
  const { ruleset } = roster.view;
  const cue = roster.playback.cue(hero.id);
  const name = [marker(roster, hero.id, true), flashed(span(hero.name, 'hero'), cue)];
  const calling = hero.class ? ` ${ruleset.heroClass(hero.class).name.toLowerCase()}` : '';
  const change = changeText(cue);
  const tags = tagsOf(ruleset, hero);
  const inline = joined(tags, ', ');
  const titles = [`level ${hero.level}${calling}`, `level ${hero.level}`, ''].map((rank) =>
    joined([name, span(rank, 'dim'), change]),
  );
  const fits = (text: Text): boolean => widthOf(text) <= width;
  const together = titles.map((title) => joined([title, inline], ', ')).find(fits);
  const length = clamp((width - 24) >> 1, 4, 20);
  const { stamina, maxStamina } = hero;
  const bars = [
    ['  ', health(hero, cue, length)],
    span(' stamina ', 'dim'),
    [bar(stamina, maxStamina, length, 'stamina'), ' ', fit(`${stamina}`, 2, 'right')],
  ];
  const texts = together
    ? [together, bars]
    : [titles.find(fits) ?? name, bars, ...tagRows(tags, width, density)];
  return texts.map((text) => ({ text, unit: hero.id }));
}

function wizardRows(
  roster: Roster,
  wizard: WizardView,
  width: number,
  density: Density,
): RosterRow[] {
  const { ruleset } = roster.view;
  const { id, hp, level } = wizard;
  const cue = roster.playback.cue(id);
  const down = hp === 0 && cue.draining === 0;
  const lead = marker(roster, id, wizard.deployed && !down);
  const called = flashed(span(ruleset.wizards.names[id], down ? 'dim' : id), cue);
  const name = [lead, fit(called, NAME_WIDTH)];
  // The Campaign is won by spreading levels, and a narrow Descent has a better use for the room.
  const rank = span(roster.view.mode === 'campaign' || width > 42 ? `level ${level} ` : '', 'dim');
  if (down) return [{ text: [name, rank, span('fallen', 'danger')], unit: id }];
  const head = [name, rank, health(wizard, cue, clamp(width - widthOf(rank) - 24, 4, 20)), ' '];
  const room = width - widthOf(head);
  const pips = slotPips(ruleset, wizard, room);
  const hurting = cue.draining > 0 || widthOf(pips) === 0;
  const change = changeText(cue);
  const line = [head, fitting(room, joined([pips, change]), hurting ? change : pips)];
  const tags = tagsOf(ruleset, wizard);
  if (density !== 'tight' || widthOf(tags) === 0)
    return [line, ...tagRows(tags, width, density)].map((text) => ({ text, unit: id }));
  // The slots decide what can be cast, so the bar and then the statuses give way to them.
  const figures = [lead, called, ` ${hp}/${wizard.maxHp}`];
  const brief = [joined([figures, slotPips(ruleset, wizard, width - widthOf(figures) - 3)]), ' '];
  const [shown = MORE] = packedInto(tags, width - widthOf(brief), 1);
  return [{ text: [brief, shown], unit: id }];
}

function benchRows(ruleset: Ruleset, bench: readonly WizardView[], width: number): RosterRow[] {
  const each = bench.map(({ id, hp }) => [
    span(ruleset.wizards.names[id], hp > 0 ? id : 'dim'),
    hp > 0 ? ` ${hp}` : span(' down', 'danger'),
  ]);
  return packedInto(each, width - 2, 1).map((row) => ({ text: ['  ', row] }));
}

/** The party's names, bars, slots and statuses, a row or two each. */
export function rosterRows(roster: Roster, width: number, density: Density): RosterRow[] {
  const { view } = roster;
  const bench = view.wizards.filter(({ deployed }) => !deployed);
  const folded = density !== 'full' && bench.length > 1 && bench.length < 4;
  const listed = view.wizards.filter(({ deployed }) => deployed || !folded);
  return [
    ...(view.mode === 'descent' ? heroRows(roster, view.hero, width, density) : []),
    ...listed.flatMap((wizard) => wizardRows(roster, wizard, width, density)),
    ...(folded ? benchRows(view.ruleset, bench, width) : []),
  ];
}

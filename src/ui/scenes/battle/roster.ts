import type { Ruleset } from '../../../content/ruleset';
import { clamp } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { BattleView, HeroView, WizardView } from '../../../game/views';
import type { Member } from '../../text/names';
import { statusTags } from '../../text/rules/statuses';
import { bar, fit, fitting, joined, span, widthOf, type Text } from '../../widgets';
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

/** How much is given up to fit: nothing, the bench's bars, or also the rows for statuses. */
export type Density = 'full' | 'bench' | 'tight';

const NAME_WIDTH = 9;

function marker({ actor }: Roster, id: string, onField: boolean): Text {
  return id === actor ? span('▶ ', 'accent') : onField ? span('• ', 'dim') : '  ';
}

const fraction = (value: number, max: number): Text =>
  fit(`${value}/${max}`, max > 99 ? 7 : 5, 'right');

function health({ hp, maxHp }: Member, cue: Cue, length: number): Text {
  return [bar(hp, maxHp, length, undefined, hp + cue.draining), ' ', fraction(hp, maxHp)];
}

/** A pip for each cast left: round for the second spell, and a diamond for the third. */
function slotPips(ruleset: Ruleset, { id, level, slots }: WizardView, width: number): Text {
  const pips = (spell: 2 | 3, full: string, empty: string): Text =>
    level < ruleset.wizards.slots[spell].needsLevel && slots[spell] === 0
      ? ''
      : [
          span(full.repeat(slots[spell]), id),
          span(empty.repeat(Math.max(0, ruleset.wizards.slots[spell].casts - slots[spell])), 'dim'),
        ];
  const counted = span(`●${slots[2]} ◆${slots[3]}`, id);
  return fitting(width, joined([pips(2, '●', '○'), pips(3, '◆', '◇')]), counted);
}

const barLength = (width: number): number => clamp(width - 29, 5, 20);

function heroRows(roster: Roster, hero: HeroView, width: number, density: Density): RosterRow[] {
  const cue = roster.playback.cue(hero.id);
  const tags = statusTags(roster.view.ruleset, hero);
  const lead = marker(roster, hero.id, true);
  const name = flashed(span(hero.name, 'hero'), cue);
  const title = joined([[lead, name], span(`L${hero.level}`, 'dim'), changeText(cue)]);
  const inline = density === 'tight' || widthOf([title, tags]) < width;
  const squeezed = [lead, fit(name, Math.max(4, width - 3 - widthOf(tags))), ' ', tags];
  const length = clamp((width - 24) >> 1, 4, 20);
  const { stamina, maxStamina } = hero;
  const bars = [
    ['  ', health(hero, cue, length)],
    span(' stamina ', 'dim'),
    [bar(stamina, maxStamina, length, 'stamina'), ' ', fit(`${stamina}`, 2, 'right')],
  ];
  const first = inline ? fitting(width, joined([title, tags]), squeezed) : title;
  const texts = [first, bars, ...(inline || widthOf(tags) === 0 ? [] : [['  ', tags]])];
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
  const name = [
    marker(roster, id, wizard.deployed && !down),
    fit(flashed(span(ruleset.wizards.names[id], down ? 'dim' : id), cue), NAME_WIDTH),
  ];
  const rank = span(`L${level} `, 'dim');
  if (down) return [{ text: [name, rank, span('× fallen', 'danger')], unit: id }];
  const head = [name, rank, health(wizard, cue, barLength(width)), ' '];
  const room = width - widthOf(head);
  const pips = slotPips(ruleset, wizard, room);
  const hurting = cue.draining > 0 || widthOf(pips) === 0;
  const change = changeText(cue);
  const line = [head, fitting(room, joined([pips, change]), hurting ? change : pips)];
  const tags = statusTags(ruleset, wizard);
  if (widthOf(tags) === 0) return [{ text: line, unit: id }];
  const brief = fitting(width, [head, tags], [name, fraction(hp, wizard.maxHp), ' ', tags]);
  return (density === 'tight' ? [brief] : [line, ['  ', tags]]).map((text) => ({ text, unit: id }));
}

function benchRow(ruleset: Ruleset, bench: readonly WizardView[]): RosterRow {
  const each = bench.map(({ id, hp }) => [
    span(ruleset.wizards.names[id], hp > 0 ? id : 'dim'),
    hp > 0 ? ` ${hp}` : span(' ×', 'danger'),
  ]);
  return { text: ['  ', joined(each, '  ')] };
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
    ...(folded ? [benchRow(view.ruleset, bench)] : []),
  ];
}

import { idIn } from '../../content/forms';
import type { Ruleset } from '../../content/ruleset';
import { levelOf } from '../../content/schema/entries';
import type { Action, ActionOf } from '../../core/actions';
import { ELEMENTS } from '../../core/elements';
import { at, best } from '../../core/lists';
import type { DraftView, PartyView, WizardView } from '../../game/views';
import type { Choice, Handicap } from '../bot';
import { ofType } from './pick';
import { WEIGHTS } from './weights';
import { partyWorth, type Party } from './worth/party';
import { battlesLeft } from './worth/usual';

/* The expert takes whatever leaves the build that it prices highest. */

/** A draft is priced for the floors that it will be used on, and not only for this one. */
const FLOORS_AHEAD = 2;
/** The level of the wizards that a fixed ranking is made for. */
const USUAL_LEVEL = 3;

/** What a change to the party is worth in each battle to come. */
export function gainFrom(
  party: Party,
  changed: Partial<Party>,
  ruleset: Ruleset,
  without: Handicap | null,
): number {
  const depth = Math.min(ruleset.floors.length, party.depth + FLOORS_AHEAD);
  return (
    partyWorth(ruleset, { ...party, ...changed, depth }, without) -
    partyWorth(ruleset, { ...party, depth }, without)
  );
}

export function withLevel(
  { hero, wizards }: Party,
  id: string,
  { tracks }: Ruleset,
): Partial<Party> {
  const wizard = wizards.find((it) => it.id === id);
  const { level, maxHp } = wizard ?? hero;
  const track = tracks[wizard ? 'descent-wizard' : 'descent-hero'];
  const { strength = 0, agility = 0, maxHp: next } = at(track, level);
  const grown = { level: level + 1, maxHp: maxHp + next - at(track, level - 1).maxHp };
  if (wizard) return { wizards: wizards.map((it) => (it === wizard ? { ...it, ...grown } : it)) };
  return {
    hero: {
      ...hero,
      ...grown,
      strength: hero.strength + strength,
      agility: hero.agility + agility,
    },
  };
}

export function withDraft(
  view: DraftView,
  { choice, replace }: ActionOf<'draft'>,
  ruleset: Ruleset,
): Partial<Party> {
  const { kind, hero, wizards } = view;
  if (kind === 'level') return withLevel(view, choice, ruleset);
  if (kind === 'technique') {
    const kept = hero.techniques?.filter((key) => idIn(key) !== (replace ?? idIn(choice))) ?? [];
    return { hero: { ...hero, techniques: [...kept, choice] } };
  }
  const spell = ruleset.spell(choice);
  const taught = (it: WizardView): WizardView => ({
    ...it,
    spells: it.spells?.with(levelOf(spell) - 1, choice),
  });
  return { wizards: wizards.map((it) => (it.id === spell.element ? taught(it) : it)) };
}

export function chooseDraft(
  view: DraftView,
  { actions, ruleset }: Choice,
  without: Handicap | null,
): Action | undefined {
  const gold = (ruleset.descent.builds?.passGold ?? 0) * WEIGHTS.gold;
  return best(actions, (action) =>
    action.type === 'draft'
      ? gainFrom(view, withDraft(view, action, ruleset), ruleset, without)
      : gold / battlesLeft({ ruleset, depth: view.depth }),
  );
}

export function relicWorth(
  view: PartyView,
  relic: string,
  ruleset: Ruleset,
  without: Handicap | null,
): number {
  return gainFrom(view, { relics: [...view.relics, relic] }, ruleset, without);
}

/**
 * The same prices, but blind to the build: each entry is rated once and for all, by what it would
 * add halfway down to a party of this class that has drafted nothing.
 */
export function chooseByRanking({ view, actions, ruleset }: Choice): Action | undefined {
  if (view.scene !== 'relic-choice' && (view.scene !== 'draft' || view.kind === 'level'))
    return undefined;
  const { usual = view.hero } = ruleset.heroes.evening ?? {};
  const { maxHp } = at(ruleset.tracks['descent-hero'], 0);
  const { maxHp: wizardHp } = at(ruleset.tracks['descent-wizard'], USUAL_LEVEL - 1);
  const plain = {
    ...view,
    depth: Math.ceil(ruleset.floors.length / 2) - FLOORS_AHEAD,
    hero: { ...view.hero, ...usual, maxHp, techniques: [] },
    wizards: ELEMENTS.map((id) => ({
      ...at(view.wizards, 0),
      id,
      level: USUAL_LEVEL,
      maxHp: wizardHp,
      spells: ruleset.firstSpells(id),
    })),
    relics: [],
  };
  if (plain.scene === 'relic-choice')
    return best(ofType(actions, 'take-relic'), ({ relic }) =>
      relicWorth(plain, relic, ruleset, null),
    );
  const rank = (choice?: string): number =>
    choice
      ? gainFrom(plain, withDraft(plain, { type: 'draft', choice }, ruleset), ruleset, null)
      : 0;
  const displaced = ({ choice, replace = idIn(choice) }: ActionOf<'draft'>): string | undefined => {
    if (plain.kind === 'technique') return view.hero.techniques?.find((it) => idIn(it) === replace);
    const spell = ruleset.spell(choice);
    return view.wizards.find(({ id }) => id === spell.element)?.spells?.[levelOf(spell) - 1];
  };
  return best(actions, (it) => (it.type === 'draft' ? rank(it.choice) - rank(displaced(it)) : 0));
}

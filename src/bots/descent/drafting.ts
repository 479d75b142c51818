import { idIn } from '../../content/forms';
import type { Ruleset } from '../../content/ruleset';
import { levelOf } from '../../content/schema/entries';
import type { Action, ActionOf } from '../../core/actions';
import { at, best } from '../../core/lists';
import type { DraftView, PartyView, WizardView } from '../../game/views';
import type { Choice, Handicap } from '../bot';
import { WEIGHTS } from './weights';
import { partyWorth, type Party } from './worth/party';
import { battlesLeft } from './worth/usual';

/* The expert takes whatever leaves the build that it prices highest. */

/** A draft is priced for the floors that it will be used on, and not only for this one. */
const FLOORS_AHEAD = 2;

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

function withDraft(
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

import { idIn } from '../../content/forms';
import type { Ruleset } from '../../content/ruleset';
import { sum } from '../../core/lists';
import { Lookahead } from '../../game/fork/lookahead';
import type { KnownFloor, KnownThing, Position } from '../../game/view/position';
import type { DescentBattleView, DraftView, PartyView } from '../../game/views';
import { appraiser, worthIfWon } from '../descent/appraise';
import { gainFrom, relicWorth, withDraft } from '../descent/drafting';
import { healingWorth, mayUseItems } from '../descent/provisions';
import { captiveWorth, siteWorth } from '../descent/wayfaring';
import { WEIGHTS } from '../descent/weights';
import { boonCost } from '../descent/worth/boons';
import { partyWorth } from '../descent/worth/party';

/* A Descent as numbers. Many are the expert's own prices, which are in points of the hero's health. */

/** Every measure, as it is when there is nothing to measure. A yes or no is 1 or 0. */
const NOTHING = {
  begun: 0,
  watched: 0,
  difficulty: 0,
  floorsLeft: 0,
  /** The floor's usual blow, by which health is told to be much or little. */
  blow: 1,

  hp: 0,
  maxHp: 1,
  wizards: 0,
  revives: 0,
  gold: 0,
  /** The satchel in items of an ordinary price, and the health that it could give back. */
  items: 0,
  remedies: 0,
  /** What the expert makes of the party's present condition, and of its build. */
  standing: 0,
  build: 1,
  levels: 0,
  relics: 0,

  bossAhead: 0,
  sentriesAhead: 0,
  /** What the obelisks that still stand should add to the battle on the stairs. */
  boons: 0,
  /** What is still to be had on this floor, and how many monsters' worth of packs are left. */
  prizes: 0,
  packs: 0,
  fire: 0,
  /** What a rest at this floor's fire would give back. */
  rest: 0,
  atSite: 0,
  atStairs: 0,
  unexplored: 0,
  alarm: 0,

  fighting: 0,
  lair: 0,
  lastStand: 0,
  hunted: 0,
  /** What the rest of the battle should cost. */
  toll: 0,
  monsterHp: 0,
  rage: 0,
  /** Where the round stands, and what the blows that are shown would take from the hero and the wizards. */
  herosTurn: 0,
  wizardsTurn: 0,
  heroThreat: 0,
  wizardThreat: 0,
};

export type DescentMeasures = { kind: 'descent' } & typeof NOTHING;
type Part = Partial<typeof NOTHING>;

const ORDINARY_PRICE = 25;

/** All that a battle can change. */
function condition(view: PartyView & Pick<DescentBattleView, 'rules'>, ruleset: Ruleset): Part {
  const { hero, wizards, gold, revives } = view;
  const carried = Object.entries(mayUseItems(view, ruleset) ? view.items : {}).flatMap(
    ([id, count]) => Array.from({ length: count }, () => ruleset.item(id)),
  );
  const percents = carried.flatMap(({ effects }) =>
    effects.map((it) => (it.do === 'mend' ? it.percent : 0)),
  );
  return {
    hp: hero.hp,
    maxHp: hero.maxHp,
    wizards: wizards.filter(({ hp }) => hp > 0).length,
    revives,
    gold,
    items: sum(carried.map(({ price }) => price / ORDINARY_PRICE)),
    remedies: (sum(percents) / 100) * hero.maxHp,
    standing: worthIfWon(ruleset, view),
  };
}

function bestDraft(view: DraftView, ruleset: Ruleset): number {
  const carried = (view.hero.techniques ?? []).filter((key) => ruleset.move(key).class).map(idIn);
  const isFull =
    view.kind === 'technique' && carried.length >= (ruleset.descent.builds?.mostTechniques ?? 0);
  const gains = view.choices.flatMap((choice) =>
    (isFull && !carried.includes(idIn(choice)) ? carried : [undefined]).map((replace) =>
      gainFrom(view, withDraft(view, { type: 'draft', choice, replace }, ruleset), ruleset, null),
    ),
  );
  return Math.max(0, ...gains);
}

/** The best of an offer counts as taken, so that a good offer is luck, and taking it is no feat. */
function build(view: Position['view'] & PartyView, ruleset: Ruleset): Part {
  const { hero, wizards, relics, renown, depth } = view;
  const offered = view.scene === 'relic-choice' ? view.offer : [];
  const gain =
    view.scene === 'draft'
      ? bestDraft(view, ruleset)
      : Math.max(0, ...offered.map((id) => relicWorth(view, id, ruleset, null)));
  const growth = [hero, ...wizards].map(
    ({ level, progress, needed }) => level + (needed && !renown ? progress / needed : 0),
  );
  const due = view.scene === 'draft' && view.kind === 'level' ? 1 : 0;
  const ahead = Math.min(ruleset.floors.length, depth + 2);
  return {
    build: Math.max(1, partyWorth(ruleset, { ...view, depth: ahead }, null) + gain),
    levels: sum(growth) + due + (renown?.needed ? renown.progress / renown.needed : 0),
    relics: relics.length + Math.min(1, offered.length),
  };
}

function prizeWorth({ kind, what, pack }: KnownThing, view: PartyView, ruleset: Ruleset): number {
  if (kind === 'item') return (ruleset.item(what).price / ORDINARY_PRICE) * WEIGHTS.item;
  if (kind === 'gold') return WEIGHTS.item / 2;
  if (kind === 'captive') return captiveWorth(view, ruleset);
  if (kind === 'altar' || pack?.rank === 'elite') return siteWorth('altar', view, ruleset);
  const isSite = kind === 'merchant' || kind === 'tale' || kind === 'rival';
  return isSite ? siteWorth(kind, view, ruleset) : 0;
}

function prospects(floor: KnownFloor, view: PartyView, ruleset: Ruleset): Part {
  const { things, ground, alarm, bossAhead } = floor;
  const { campRest, watch } = ruleset.descent;
  const ahead = things.filter(({ here, pack }) => !(here && pack));
  const fire = things.some(({ kind }) => kind === 'campfire');
  const bulk = ahead.flatMap(({ pack }) => (pack?.rank === 'common' ? pack.monsters : []));
  const worth = (thing: KnownThing): number =>
    thing.isHunter ? 0 : prizeWorth(thing, view, ruleset);
  const site = things.find(({ here, pack }) => here && !pack);
  return {
    bossAhead: Number(bossAhead),
    sentriesAhead: Number(ahead.some(({ isSentry }) => isSentry)),
    boons: sum(floor.boons.map((boon) => boonCost(boon, view, ruleset))),
    prizes: sum(things.map(worth)),
    packs: sum(bulk.map((kind) => ruleset.monster(kind).hpPercent / 100)),
    fire: Number(fire),
    rest: fire ? healingWorth(view, campRest.hero, campRest.wizards) : 0,
    atSite: site?.kind === 'campfire' ? WEIGHTS.item : site ? worth(site) : 0,
    unexplored: Math.max(0, 1 - ground / ruleset.theme(view.theme).area),
    alarm: alarm ? 1 - (alarm.hunterAt - alarm.level) / (watch?.marks.hunted ?? 1) : 0,
    hunted: Number(things.some(({ isHunter }) => isHunter)),
  };
}

/** What the blows that are shown would take from some of the party, were nothing more done about them. */
function threatTo(view: DescentBattleView, ruleset: Ruleset, toHero: boolean): number {
  const units = toHero ? [view.hero] : view.wizards;
  const taken = units.map(({ id, statuses }) => {
    const blows = view.monsters.map(({ id: monster, hp, intent }) => {
      const aimed = hp > 0 ? (intent?.blows.find(({ target }) => target === id)?.amount ?? 0) : 0;
      return Math.max(0, aimed - (view.block?.against === monster ? view.block.value : 0));
    });
    const wards = Object.entries(statuses).map(([status, points = 0]) =>
      ruleset.status(status).soaks ? points : 0,
    );
    return Math.max(0, sum(blows) - sum(wards));
  });
  return sum(taken);
}

function battle(view: DescentBattleView, { ruleset, belief }: Position): Part {
  const shown = view.round > 0 && view.phase !== 'fall';
  // The expert appraises between rounds, so a move that is only shown counts as yet to come.
  const monsters = view.monsters.map((it) =>
    shown && it.intent ? { ...it, moves: Math.max(0, it.moves - 1) } : it,
  );
  const left = appraiser(view, new Lookahead(belief()), ruleset, null)([], { ...view, monsters });
  return {
    ...condition(view, ruleset),
    fighting: 1,
    lair: Number(view.rules === 'lair'),
    lastStand: Number(view.rules === 'last-stand'),
    toll: worthIfWon(ruleset, view) - left,
    monsterHp: sum(view.monsters.map(({ hp }) => hp)),
    rage: view.rage,
    herosTurn: Number(shown && view.phase !== 'wizard'),
    wizardsTurn: Number(shown && view.phase === 'wizard'),
    heroThreat: shown ? threatTo(view, ruleset, true) : 0,
    wizardThreat: shown ? threatTo(view, ruleset, false) : 0,
  };
}

export function measureDescent(position: Position): DescentMeasures {
  const { ruleset, view, floor, difficulty } = position;
  const watched = Number(ruleset.descent.watch !== undefined);
  const start = { kind: 'descent', ...NOTHING, watched, difficulty } as const;
  if (!floor || !('hero' in view)) return start;
  const { blow } = ruleset.floor(view.depth);
  const present =
    view.scene === 'battle'
      ? battle(view, position)
      : condition({ ...view, rules: 'pack' }, ruleset);
  return {
    ...start,
    begun: 1,
    floorsLeft: Math.max(0, ruleset.floors.length - view.depth),
    blow: (blow.min + blow.max) / 2,
    ...build(view, ruleset),
    // There is no way back from the stairs to what has been left on the floor.
    ...(view.scene === 'stairs' ? { atStairs: 1 } : prospects(floor, view, ruleset)),
    ...present,
  };
}

import { rumoursAt } from '../../content/rumours';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { AnyDuelView, CampaignView, DescentBattleView, MapView } from '../../game/views';
import type { Profile } from '../../storage/profile';
import type { Command } from '../terminal/keys/commands';
import { living } from './names';
import { reactionsOnEntry } from './odds';
import { capital, listOf } from './phrases';
import { groundRule } from './rules';
import { findStatus } from './rules/statuses';
import { pointsMean } from './rules/wording';
import { marksAhead } from './watch';

export interface Hint {
  /** Permanent, because the profile remembers which hints were shown. */
  id: string;
  text: string;
}

/** Names the key for a command. Empty where there are no keys, as in plain text. */
export type KeyNamer = (command: Command) => string;

/** " (o)", or nothing. */
export const keyNote = (say: KeyNamer, command: Command): string =>
  say(command) ? ` (${say(command)})` : '';

/** The text of each hint that matters now, by its id, with the most urgent first. */
type Hints = Record<string, string | false>;

const ALL_WIZARDS = 'Any one wizard acts each turn, and each has their own spell slots.';

const VAULT = "A vault: this floor's key opens it, and an elite monster guards a relic.";

export const offers = ({ actions }: Frame, type: string): boolean =>
  actions.some((action) => action.type === type);

/** What a hero in danger can do about it, of the things that this battle allows now. */
export function dangerAdvice(frame: Frame, say: KeyNamer): string {
  const ways = [
    offers(frame, 'hero-defend') ? 'defend' : '',
    offers(frame, 'use') ? `use an item${keyNote(say, 'use-item')}` : '',
    offers(frame, 'flee') ? `flee${keyNote(say, 'flee')}` : '',
  ].filter(Boolean);
  return ways.length > 0 ? ` ${capital(listOf(ways, 'or'))}.` : '';
}

function duelHints(view: Shown<AnyDuelView>, frame: Frame): Hints {
  const { stamina } = view.heroes[frame.seat === 'b' ? 1 : 0];
  return {
    'duel-secret': 'Both heroes choose in secret. Defending costs stamina, attacked or not.',
    'duel-rest':
      stamina < view.ruleset.heroes.moves.attack.cost.stamina &&
      'A move you cannot pay for becomes a rest: you recover, but cannot block.',
  };
}

function campaignHints(view: Shown<CampaignView>, frame: Frame, say: KeyNamer): Hints {
  const levels = view.wizards.map(({ level }) => level);
  const beforeBoss = view.battle < view.ruleset.campaign.battles.length;
  const lopsided = Math.max(...levels) - Math.min(...levels) >= 3 && beforeBoss;
  return {
    'campaign-fall':
      view.phase === 'fall' &&
      'You have one revive in each battle. Reviving and deploying take no turn.',
    'campaign-even':
      view.battle >= 2 &&
      beforeBoss &&
      'Train the party evenly: only a killer levels up, and all four face the boss.',
    'campaign-check':
      offers(frame, 'check-vulnerability') &&
      `A check${keyNote(say, 'check-vulnerability')} takes a turn, and holds for all monsters of that level.`,
    'campaign-wounds':
      view.battle >= 3 &&
      view.phase === 'deploy' &&
      'Whoever ends a battle on the field keeps their wounds. The rest heal fully.',
    'campaign-lopsided':
      lopsided &&
      view.phase === 'deploy' &&
      'One wizard is far ahead. Let the others land some kills before the boss.',
    special:
      offers(frame, 'special') &&
      `The special skill${keyNote(say, 'special')} makes a monster fear the caster's element.`,
    'all-wizards': view.rules === 'campaign-boss' && ALL_WIZARDS,
  };
}

function descentBattleHints(view: Shown<DescentBattleView>, frame: Frame, say: KeyNamer): Hints {
  const { ruleset, monsters, wizards } = view;
  const hero = view.phase === 'hero';
  const intends = (kind: string): boolean =>
    living(monsters).some((it) => it.intent?.kind === kind);
  const reacts = wizards.some((it) => !it.deployed && reactionsOnEntry(view, it).length > 0);
  const countdown = findStatus(
    ruleset,
    wizards,
    (it) => it.harmful && pointsMean(it) === 'countdown',
  );
  return {
    'descent-fall':
      view.phase === 'fall' &&
      `Revives are scarce. A fallen wizard stays down until ${ruleset.descent.watch?.stairsPercent ? 'a campfire or the stairs' : 'a revive or a campfire'}.`,
    'low-health':
      hero &&
      view.hero.hp * 3 < view.hero.maxHp &&
      `The run ends if the hero falls.${dangerAdvice(frame, say)}`,
    doom:
      countdown !== undefined &&
      offers(frame, 'swap') &&
      `${capital(countdown.name)} strikes when its count runs out. Swap${keyNote(say, 'swap')} to lift it.`,
    expected:
      hero &&
      Boolean(view.hero.expected?.length) &&
      !ruleset.battles[view.rules].learns &&
      'A move with a ! is expected, and weak at first. Try another opening.',
    learns:
      hero &&
      view.round > 1 &&
      Boolean(ruleset.battles[view.rules].learns && rumoursAt(ruleset, view.depth)) &&
      'A boss expects whatever you used in the round before. Keep changing.',
    intents: hero && 'Monsters show what they will do. They do it after your hero and wizard.',
    'descent-check':
      offers(frame, 'check') &&
      `Check${keyNote(say, 'check-vulnerability')} a family once: what it fears does double damage only when known.`,
    reaction:
      offers(frame, 'swap') &&
      reacts &&
      `Swap${keyNote(say, 'swap')} now: the new wizard sets off a reaction on each marked monster.`,
    'wind-up':
      offers(frame, 'hero-defend') &&
      intends('wind-up') &&
      `A wind-up means a big blow is coming. Keep stamina to defend${keyNote(say, 'defend')}.`,
    'descent-rest':
      hero &&
      view.hero.stamina < view.odds.cost('attack').stamina &&
      "Short of stamina, the hero rests. A rest heals only this battle's wounds.",
    technique:
      offers(frame, 'technique') &&
      `A move costs the stamina in its brackets. Rest${keyNote(say, 'rest')} before it runs out.`,
    explain:
      hero &&
      view.round > 1 &&
      `Any word or number here can be explained${say('explain') ? keyNote(say, 'explain') : ': type why'}.`,
    guard:
      hero &&
      intends('guard') &&
      "A guarding monster blunts the hero's attack. Spells get through.",
    rage: view.rage > 0 && 'In a long battle the blows grow every round. End it soon.',
    ground:
      view.ground !== 'stone' &&
      `This battle is on ${groundRule(ruleset, view.ground)} spell damage.`,
    'all-wizards': ruleset.battles[view.rules].wizards === 'all' && ALL_WIZARDS,
  };
}

function mapHints(view: Shown<MapView>, frame: Frame, say: KeyNamer): Hints {
  const seen = view.things.filter(({ inSight }) => inSight);
  const packs = (state: string): boolean => seen.some(({ pack }) => pack?.state === state);
  const sees = (kind: string): boolean => seen.some((thing) => thing.kind === kind);
  return {
    explore:
      offers(frame, 'explore') &&
      `Explore${keyNote(say, 'explore')} walks to what is unseen for you, and picks things up.`,
    asleep:
      packs('asleep') &&
      `Fight${keyNote(say, 'fight')} a sleeping pack for a free round, or go round it.`,
    hunted:
      packs('hunting') && 'A hunting pack will catch you. In a corridor, fewer can strike at once.',
    wounds:
      view.hero.hp * 2 < view.hero.maxHp &&
      `Waiting heals nothing. Look for a campfire, or use an item${keyNote(say, 'items')}.`,
    captive:
      view.captive !== null && 'A wizard is held on this floor. Free them before you go down.',
    places:
      view.things.some(({ kind }) => kind === 'campfire' || kind === 'merchant') &&
      `Exploring passes campfires and merchants by. Travel${keyNote(say, 'places')} takes you back.`,
    trap: sees('trap') && 'Traps are always visible. Exploring goes round them.',
    vault: sees('gate') && VAULT,
    stairs:
      view.stairs !== null &&
      view.depth < view.ruleset.floors.length &&
      !offers(frame, 'explore') &&
      `Descend${keyNote(say, 'descend')} walks to the stairs. They go only down.`,
  };
}

function watchHints(view: Shown<MapView>, frame: Frame, say: KeyNamer): Hints {
  const { things, hero } = view;
  const marksLeft = marksAhead(view).length;
  return {
    rumours:
      rumoursAt(view.ruleset, view.depth) !== undefined &&
      'Word travels: the moves that open one battle are expected in the next.',
    prizes: 'Each prize shows the alarm that it would bring. There is no time for all.',
    earshot:
      say('look') !== '' &&
      'Shaded ground is earshot: a step there starts a battle. Trips go round it.',
    roused:
      marksLeft === 1 && 'The packs are roused, and hunters are next. Think about the stairs.',
    awake:
      marksLeft === 2 && 'The packs are awake: no more free rounds. The alarm starts afresh below.',
    'watch-wounds':
      hero.hp * 2 < hero.maxHp &&
      `Waiting heals nothing. Find a campfire, or use an item${keyNote(say, 'items')}.`,
    ploy:
      offers(frame, 'ploy') &&
      `A ploy${keyNote(say, 'ploys')} turns the ground under a pack against it, at a price.`,
    allies:
      things.some(({ pack }) => pack?.ally) &&
      'A pack close to a battle joins it after a few rounds, unless you win first.',
    route: `The route${keyNote(say, 'route') || ' (type route)'} tells of this region's hazard, and of its boss.`,
    vault: things.some(({ kind }) => kind === 'gate') && VAULT,
  };
}

function hintsIn(frame: ShownFrame, say: KeyNamer): Hints {
  const { view } = frame;
  if (frame.outcome) return {};
  if (view.scene === 'duel') return duelHints(view, frame);
  if (view.mode === 'campaign') return campaignHints(view, frame, say);
  if (view.scene === 'battle') return descentBattleHints(view, frame, say);
  if (view.scene !== 'map') return {};
  return (view.alarm ? watchHints : mapHints)(view, frame, say);
}

/** The hints that matter now, most urgent first. */
export function hintsFor(frame: ShownFrame, say: KeyNamer = () => ''): Hint[] {
  return Object.entries(hintsIn(frame, say)).flatMap(([id, text]) => (text ? [{ id, text }] : []));
}

/** The most urgent hint that the player has not had. From now on it counts as seen. */
export function takeHint(profile: Profile, frame: ShownFrame, say?: KeyNamer): string | null {
  const hint = hintsFor(frame, say).find(({ id }) => !profile.hasSeenHint(id));
  if (hint) profile.markHintSeen(hint.id);
  return hint?.text ?? null;
}

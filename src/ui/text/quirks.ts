import type { Ruleset } from '../../content/ruleset';
import { startOf, type MonsterKind } from '../../content/schema/monsters';
import { amountOf, type Aim, type Effect } from '../../content/vocabulary/effects';
import type { MonsterMoment } from '../../content/vocabulary/passives';
import type { MonsterView } from '../../game/views';
import { count, dose, listOf, sentence } from './phrases';
import { effectsText, REPLACING } from './rules/effects';
import { merged, modifierClauses } from './rules/modifiers';
import { triggerText } from './rules/triggers';
import { findStatus } from './rules/statuses';
import { MONSTER_VOICE, pointsMean, type Wording } from './rules/wording';

const MOMENT_TAGS: Readonly<Record<MonsterMoment, string | null>> = {
  // What an arrival gives is on show as a status.
  arrival: null,
  attacked: 'if attacked',
  spelled: 'if a spell hits',
  death: 'as it dies',
  'ally-death': 'if an ally dies',
  'round-end': 'each round',
};

/** No blow falls on a monster, so its card names only the two that it can take. */
const EVERY_HIT = / damage from attacks, spells and blows( \(.*?\))?/;

/** What sets a kind apart besides its moves. */
export function quirksOf(ruleset: Ruleset, kind: MonsterKind, depth: number): string[] {
  const { modifiers = [], triggers = [], bodyguard, staggerPercent } = kind;
  const facing = (target: string): Wording => ({
    ruleset,
    depth,
    voice: { ...MONSTER_VOICE, target },
  });
  return [
    ...merged(modifiers.flatMap((modifier) => modifierClauses(modifier, facing('its foe')))).map(
      sentence,
    ),
    bodyguard ? 'Bodyguard: the hero cannot attack past it.' : '',
    staggerPercent ? `Losing ${staggerPercent}% of its HP in one round cancels its move.` : '',
    ...triggers
      .map((it) => triggerText(it, facing('its slayer')))
      .map(({ moment, deed }) => `${moment}, it ${deed}.`),
  ].filter(Boolean);
}

/** A monster's effect in two or three words, for a card with no room for its rule. */
export function effectBrief(ruleset: Ruleset, effect: Effect, depth: number): string {
  switch (effect.do) {
    case 'damage':
      return `deals ${amountOf(effect, depth)}`;
    case 'heal':
      return `heals ${amountOf(effect, depth)}`;
    case 'mend':
      return `heals ${effect.percent}%`;
    case 'status': {
      const status = ruleset.status(effect.status);
      if (pointsMean(status) === 'countdown') return `sets up ${status.name}`;
      const size = pointsMean(status) === 'strength' ? `${amountOf(effect, depth)} ` : '';
      const [own, allies] = size ? ['gains', 'gives'] : ['turns', 'makes allies'];
      const verb = status.harmful ? 'inflicts' : effect.to === 'self' ? own : allies;
      return `${verb} ${dose(size + status.name)}`;
    }
    case 'armour':
      return `${effect.to === 'self' ? 'gains' : 'gives'} ${effect.amount} armour`;
    case 'stamina':
      return `drains ${-amountOf(effect, depth)} stamina`;
    case 'slots':
      return `drains ${count(-effect.amount, 'slot')}`;
    case 'gold':
      return `steals ${-amountOf(effect, depth)} gold`;
    case 'summon':
      return `summons ${ruleset.monster(effect.kind).plural.toLowerCase()}`;
    default:
      return effectsText([effect], { ruleset, depth, voice: MONSTER_VOICE }).replace(REPLACING, '');
  }
}

/** The rule by which a boss holds, from a small letter. */
export function holdingRule({ battles, descent, status }: Ruleset): string {
  const lostBy = (whose: string, aim: Aim): string[] => {
    const names = (battles.lair.afterPhase ?? []).flatMap((it) =>
      it.do === 'clear' && it.to === aim ? status(it.status).name : [],
    );
    return names.length > 0 ? [`${whose} ${listOf(names)}`] : [];
  };
  const losses = [...lostBy("the party's", 'party'), ...lostBy("the boss's", 'self')];
  const loss = losses.length > 0 ? ` A boss's new phase takes away ${losses.join(', and ')}.` : '';
  const [usual, last] = [battles.lair.bossesHold, battles['last-stand'].bossesHold];
  const blow = battles.lair.phasesStrike
    ? ' If the new pattern has a great blow, the phase serves as its wind-up.'
    : '';
  const { elitesHold, captainsHold } = descent.watch ?? {};
  const others = [
    captainsHold ? `${captainsHold}% of a captain's` : [],
    elitesHold ? `${elitesHold}% of any other elite's` : [],
  ].flat();
  const elite = others.length > 0 ? ` It takes ${listOf(others)}.` : '';
  return `one round takes ${usual}% of a boss's HP at most, and ${last}% of the last one's.${elite} Any more damage is lost, unless it would be left with next to nothing.${loss}${blow}`;
}

/** How far a monster can fall in this round. */
export function holdTag({ hp, holdsAt }: MonsterView): string {
  if (holdsAt === undefined) return '';
  return hp > holdsAt ? `holds at ${holdsAt} HP` : 'holds until next round';
}

/** A phase may bring a great blow, so the player must be able to choose when it begins. */
function phaseTag({ battles, monster }: Ruleset, { kind, phase, maxHp }: MonsterView): string {
  const next = battles.lair.phasesStrike && monster(kind).phases?.[phase];
  if (!next) return '';
  return next.belowPercent < 100 ? `new phase at ${startOf(next, maxHp)} HP` : 'new phase if hurt';
}

/** The quirks that only change a number, which the intent or the odds have counted already. */
export function modifierTags(ruleset: Ruleset, { kind }: MonsterView, depth: number): string[] {
  const { modifiers = [] } = ruleset.monster(kind);
  return merged(
    modifiers.flatMap((it) => modifierClauses(it, { ruleset, depth, voice: MONSTER_VOICE })),
  ).map((rule) => rule.replace(EVERY_HIT, ' from attacks and spells'));
}

/** A monster's quirks in a few words each. */
export function quirkTags(ruleset: Ruleset, monster: MonsterView, depth: number): string[] {
  const { kind, hp, maxHp, hurt, holdsAt } = monster;
  const { triggers = [], bodyguard, staggerPercent = 0 } = ruleset.monster(kind);
  const toStagger = Math.ceil((maxHp * staggerPercent) / 100) - hurt;
  const canLose = holdsAt === undefined || toStagger <= hp - holdsAt;
  const isWary = findStatus(ruleset, [monster], ({ prevents }) => prevents?.includes('stalling'));
  return [
    bodyguard ? 'bodyguard' : '',
    toStagger > 0 && canLose && !isWary ? `${toStagger} damage stops its move` : '',
    holdTag(monster),
    phaseTag(ruleset, monster),
    ...modifierTags(ruleset, monster, depth),
    ...triggers.map(({ on, when, effects: [effect] }) => {
      const moment = when && on === 'round-end' ? 'some rounds' : MOMENT_TAGS[on];
      return moment && effect ? `${effectBrief(ruleset, effect, depth)} ${moment}` : '';
    }),
  ].filter(Boolean);
}

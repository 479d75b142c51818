import type { Ruleset } from '../../content/ruleset';
import type { Shown, ShownFrame } from '../../game/shown';
import type { AnyDuelView, BattleView, MonsterView, PartyView } from '../../game/views';
import { headingOf } from '../text/heading';
import { intentLong } from '../text/intents';
import { knowledgeSentence } from '../text/monsters';
import { living, packName, partyOf, unitName } from '../text/names';
import { riskText } from '../text/odds';
import { count } from '../text/phrases';
import { groundRule } from '../text/rules';
import { statusTags, type Bearer } from '../text/rules/statuses';
import { sceneIntro } from '../text/scenes';
import { alarmSentence } from '../text/watch';
import { joined, plainText } from '../widgets/text';
import { isAiming } from './battle-options';
import type { Fact } from './news';
import { inSightLine } from './surroundings';

function tags(ruleset: Ruleset, unit: Bearer): string {
  const text = plainText(statusTags(ruleset, unit, ', '));
  return text && `, ${text}`;
}

function partyFacts(view: Shown<BattleView | PartyView>): string[] {
  return partyOf(view).map((member) => {
    const { hp, maxHp, level } = member;
    const [name, statuses] = [unitName(view, member.id), tags(view.ruleset, member)];
    if (member.id === 'hero')
      return `${name}: ${hp}/${maxHp} health, ${member.stamina} stamina${member.edge ? `, ${member.edge} edge` : ''}${statuses}.`;
    return hp > 0 ? `${name}: ${hp}/${maxHp} HP, level ${level}${statuses}.` : `${name}: fallen.`;
  });
}

const purseFact = ({ gold, revives, hasKey }: PartyView): string =>
  `${gold} gold, ${count(revives, 'revive')}${hasKey ? ', the vault key' : ''}.`;

function monsterFact(view: Shown<BattleView>, monster: MonsterView): Fact {
  const { id, hp, maxHp, armour, vulnerability, resistance, exposedTo } = monster;
  const known = vulnerability ?? resistance ?? exposedTo[0];
  const intent = plainText(intentLong(view, monster));
  const build = view.mode === 'campaign' ? `level ${monster.level}` : `armour ${armour}`;
  const state = `${unitName(view, id)}: ${hp}/${maxHp} HP, ${build}${tags(view.ruleset, monster)}.`;
  return {
    // Each battle's monsters are new, and an intent is news each round even if it is the same.
    occasion: `${id} ${view.mode === 'campaign' ? view.battle : view.round}`,
    text: plainText(
      joined([state, known ? knowledgeSentence(monster, exposedTo) : '', intent && `It ${intent}`]),
    ),
  };
}

function comingFact(view: Shown<BattleView>): string {
  if (view.mode !== 'descent' || !view.coming) return '';
  return `Joining in round ${view.coming.round}: ${packName(view.ruleset, view.coming.kinds)}.`;
}

function battleFacts(view: Shown<BattleView>): Fact[] {
  const risks = isAiming(view) ? riskText(view) : [];
  return [
    view.ground === 'stone' ? '' : `The battle is on ${groundRule(view.ruleset, view.ground)}.`,
    view.reach === null || view.reach >= view.monsters.length
      ? ''
      : `In this narrow way only ${view.reach} monsters can act each round.`,
    view.ruleset.battles[view.rules].wayOut === 'none' ? 'There is no fleeing.' : '',
    ...living(view.monsters).map((monster) => monsterFact(view, monster)),
    comingFact(view),
    ...partyFacts(view),
    view.mode === 'descent' ? purseFact(view) : '',
    risks.length > 0 ? ['As things stand, ', joined(risks, '; '), '.'] : '',
  ].filter(Boolean);
}

function duelFacts(view: Shown<AnyDuelView>): Fact[] {
  return view.heroes.map(({ id, health, stamina, strength, agility }) => ({
    occasion: `${id} ${view.round}`,
    text: `${unitName(view, id)}: ${health} health, ${stamina} stamina${view.round === 1 || view.format === 'classic' ? `, strength ${strength}, agility ${agility}` : ''}.`,
  }));
}

export function factsOf(frame: ShownFrame): Fact[] {
  const { view } = frame;
  const { place } = headingOf(frame);
  if (view.scene === 'battle' || view.scene === 'duel') {
    const facts = view.scene === 'duel' ? duelFacts(view) : battleFacts(view);
    return [`${place.slice(0, -1).join(', ')}.`, `${place.at(-1)}.`, ...facts];
  }
  const heading = `${place.slice(0, 2).join(', ')}.`;
  if (!('hero' in view)) return [heading, ...sceneIntro(view)];
  const rest =
    view.scene === 'map'
      ? [purseFact(view), alarmSentence(view) || inSightLine(view)]
      : sceneIntro(view);
  return [heading, ...partyFacts(view), ...rest];
}

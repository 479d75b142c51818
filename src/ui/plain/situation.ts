import type { Ruleset } from '../../content/ruleset';
import type { Shown, ShownFrame } from '../../game/shown';
import type { AnyDuelView, BattleView, MonsterView, PartyView, WizardView } from '../../game/views';
import { type Bearer, statusTags } from '../text/rules/statuses';
import { plainText } from '../widgets/text';
import { headingOf } from '../text/heading';
import { intentLong, knowledgeSentence } from '../text/monsters';
import { living, unitName, wizardSpan } from '../text/names';
import { riskText } from '../text/odds';
import { count, joined } from '../text/phrases';
import { groundRule } from '../text/rules';
import { sceneIntro } from '../text/scenes';
import type { Fact } from './news';
import { inSightLine } from './surroundings';

function tags(ruleset: Ruleset, unit: Bearer): string {
  const text = plainText(statusTags(ruleset, unit, ', '));
  return text && `, ${text}`;
}

function wizardFact(ruleset: Ruleset, wizard: WizardView): Fact {
  const { id, level, hp, maxHp } = wizard;
  return {
    key: id,
    text: [
      wizardSpan(ruleset, id),
      hp > 0 ? `: ${hp}/${maxHp} HP, level ${level}${tags(ruleset, wizard)}.` : ': fallen.',
    ],
  };
}

function partyFacts({ ruleset, hero, wizards, gold, revives, hasKey }: Shown<PartyView>): Fact[] {
  return [
    {
      key: 'hero',
      text: `${hero.name}: ${hero.hp}/${hero.maxHp} health, ${hero.stamina} stamina${tags(ruleset, hero)}.`,
    },
    ...wizards.map((wizard) => wizardFact(ruleset, wizard)),
    {
      key: 'purse',
      text: `${gold} gold, ${count(revives, 'revive')}${hasKey ? ', the vault key' : ''}.`,
    },
  ];
}

function monsterFact(view: Shown<BattleView>, monster: MonsterView): Fact {
  const { id, hp, maxHp, armour, vulnerability, resistance, exposedTo } = monster;
  const known = vulnerability ?? resistance ?? exposedTo[0];
  const intent = plainText(intentLong(view, monster));
  const build = view.mode === 'campaign' ? `level ${monster.level}` : `armour ${armour}`;
  return {
    // Each battle's monsters are new, and an intent is news each round even if it is the same.
    key: `${id} ${view.mode === 'campaign' ? view.battle : view.round}`,
    text: [
      `${unitName(view, id)}: ${hp}/${maxHp} HP, ${build}${tags(view.ruleset, monster)}.`,
      known ? [' ', knowledgeSentence(monster, exposedTo)] : '',
      intent && ` It ${intent}`,
    ],
  };
}

function battleFacts(view: Shown<BattleView>): Fact[] {
  const risks = view.phase === 'hero' || view.phase === 'wizard' ? riskText(view) : [];
  const setting = [
    view.ground === 'stone' ? '' : `The battle is on ${groundRule(view.ruleset, view.ground)}.`,
    view.reach === null || view.reach >= view.monsters.length
      ? ''
      : `In this narrow way only ${view.reach} monsters can act each round.`,
    view.ruleset.battles[view.rules].wayOut === 'none' ? 'There is no fleeing.' : '',
  ].filter(Boolean);
  return [
    ...setting.map((text) => ({ key: text, text })),
    ...living(view.monsters).map((monster) => monsterFact(view, monster)),
    ...(view.mode === 'descent'
      ? partyFacts(view)
      : view.wizards.map((it) => wizardFact(view.ruleset, it))),
    ...(risks.length > 0
      ? [{ key: 'risk', text: ['As things stand, ', joined(risks, '; '), '.'] }]
      : []),
  ];
}

function duelFacts(view: Shown<AnyDuelView>): Fact[] {
  return view.heroes.map(({ id, health, stamina, strength, agility }) => ({
    key: `${id} ${view.round}`,
    text: `${unitName(view, id)}: ${health} health, ${stamina} stamina${view.round === 1 || view.format === 'classic' ? `, strength ${strength}, agility ${agility}` : ''}.`,
  }));
}

export function factsOf(frame: ShownFrame): Fact[] {
  const { view } = frame;
  const { place } = headingOf(frame);
  const fighting = view.scene === 'battle' || view.scene === 'duel';
  const heading = fighting
    ? [
        { key: 'place', text: `${place.slice(0, -1).join(', ')}.` },
        { key: 'round', text: `${place.at(-1)}.` },
      ]
    : [{ key: 'place', text: `${place.slice(0, 2).join(', ')}.` }];
  if (view.scene === 'duel') return [...heading, ...duelFacts(view)];
  if (view.scene === 'battle') return [...heading, ...battleFacts(view)];
  const intro = sceneIntro(view).map((text, index) => ({ key: `${view.scene} ${index}`, text }));
  if (view.scene === 'hero-choice') return [...heading, ...intro];
  if (view.scene === 'map')
    return [...heading, ...partyFacts(view), { key: 'sight', text: inSightLine(view) }];
  return [...heading, ...partyFacts(view).filter(({ key }) => key !== 'purse'), ...intro];
}

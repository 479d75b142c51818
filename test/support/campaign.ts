import { query } from 'bitecs';
import { despawn, entityOf, get, inOrder } from '../../src/components/world';
import { ELEMENTS, type Element, type SpellLevel } from '../../src/core/elements';
import { startGame } from '../../src/game/game';
import type { CampaignView } from '../../src/game/views';
import { closeBattle, openBattle } from '../../src/systems/battle/lifecycle';
import { recruitWizard } from '../../src/systems/wizards';
import { RIGGABLE } from './dice';
import { CLASSIC_RULES } from './rules';
import { Table } from './table';

export const cast = (wizard: Element, spell: SpellLevel = 1, target = 'm1') =>
  ({ type: 'cast', wizard, spell, target }) as const;

export const SKIP = { type: 'skip' } as const;

export function newCampaign(seed = 'test') {
  return new Table<CampaignView>(startGame({ mode: 'campaign', seed }, CLASSIC_RULES, RIGGABLE));
}

interface Stage {
  battle?: number;
  /** The level of each wizard in the party. The first is deployed. */
  wizards?: Partial<Record<Element, number>>;
  monsters?: number[];
}

/** A Campaign at the first turn of a battle between the given sides. */
export function stage({ battle = 5, wizards = { fire: 1 }, monsters = [1] }: Stage = {}) {
  const boss = monsters[0] === 10;
  const table = newCampaign().edit((world) => {
    closeBattle(world);
    for (const wizard of inOrder(world, query(world, [world.components.Element])))
      despawn(world, wizard);
    for (const element of ELEMENTS) {
      const level = wizards[element];
      if (level) recruitWizard(world, element, 'campaign-wizard', { level, progress: 0 });
    }
    get(world.components.Stage, entityOf(world, 'run')).battle = boss ? 11 : battle;
    openBattle(world, {
      rules: boss ? 'campaign-boss' : 'campaign',
      monsters: monsters.map((level) => {
        const { slash, ...monster } = CLASSIC_RULES.campaign.monsters.find(
          (it) => it.level === level,
        );
        return { ...monster, blow: slash, armour: 0 };
      }),
    });
  });
  if (!boss) table.play({ type: 'deploy', wizard: Object.keys(wizards)[0] as Element });
  return table;
}

/** Wins the present battle with the first spell on offer, and leaves every level as it was. */
export function winBattle(table: Table<CampaignView>) {
  const { battle, monsters, phase } = table.view;
  if (phase === 'deploy') table.play(table.offered('deploy')[0]);
  for (const { id } of monsters.slice(1)) table.setHp(id, 0);
  table.setHp('m1', 1).set('m1', 'Monster', { experience: 0 });
  const events = table.play(table.offered('cast')[0]);
  if (table.view.battle === battle && !table.frame.outcome) throw new Error('The battle goes on.');
  return events;
}

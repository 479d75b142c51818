import { BATTLE_RULES } from '../../content/battle-rules';
import { FLEE_STAMINA } from '../../content/heroes';
import { WINDED_PERCENT } from '../../content/statuses';
import type { Action } from '../../core/actions';
import type { Element } from '../../core/elements';
import { best, sum } from '../../core/lists';
import type { Frame } from '../../game/types';
import type { BattleView, DescentBattleView, MonsterView } from '../../game/views';
import { staminaCost } from '../../systems/formulas';
import { span } from '../widgets/text';
import { type Entry, isLegal, offer } from '../text/entry';
import { itemsEntry } from './item-menu';
import { monsterName, shortName, wizardSpan } from '../text/names';
import { BECOMES_REST, oddsText, riskText } from '../text/odds';
import { joined, listOf } from '../text/phrases';
import { fieldEntry, wizardEntries } from './wizard-menu';

export interface Selection {
  /** A monster's id. The first living one, unless it is given. */
  target?: string | undefined;
  /** Who acts, when several wizards are on the field. */
  wizard?: Element | undefined;
}

const REST_ABOUT = 'Too little stamina: the hero rests instead, and recovers health and stamina.';

function attackEntry(frame: Frame, view: DescentBattleView, target: MonsterView): Entry {
  const action: Action = { type: 'hero-attack', target: target.id };
  const cost = staminaCost('attack', view.relics);
  const about =
    view.hero.stamina < cost
      ? REST_ABOUT
      : `Strength ${view.hero.strength} + d20, less its armour. Costs ${cost} stamina.`;
  const entry = offer(
    frame,
    { name: 'attack', label: 'Attack', command: 'attack', about, action },
    'a bodyguard is in the way',
  );
  return entry.disabled ? entry : { ...entry, detail: oddsText(view, action) };
}

/** Defends against the target if it will strike, and otherwise against the hardest hitter. */
function defendEntry(frame: Frame, view: DescentBattleView, target: MonsterView): Entry {
  const against = ({ id }: MonsterView): Action => ({ type: 'hero-defend', target: id });
  const strikers = view.monsters.filter((monster) => isLegal(frame, against(monster)));
  const foe = strikers.includes(target)
    ? target
    : best(strikers, ({ intent }) => sum(intent?.blows.map(({ amount }) => amount) ?? []));
  const cost = staminaCost('defend', view.relics);
  const winded = `${WINDED_PERCENT}% less ${view.hero.statuses.winded ? 'while winded' : 'if repeated next round'}`;
  const rule = `Takes agility ${view.hero.agility} + d20 off one monster's blow, ${winded}. Costs ${cost} stamina.`;
  const entry: Entry = { name: 'defend', label: 'Defend', command: 'defend', about: rule };
  if (!foe) return { ...entry, disabled: 'nobody will strike' };
  const action = against(foe);
  if (view.hero.stamina < cost)
    return { ...entry, action, detail: BECOMES_REST, about: REST_ABOUT };
  const after = riskText(view, action);
  const { winded: tired } = view.hero.statuses;
  const block = [oddsText(view, action), tired ? span(' winded', 'warn') : ''];
  const name = monsterName(view.monsters, foe.id);
  const alone = view.monsters.filter(({ hp }) => hp > 0).length === 1;
  return {
    ...entry,
    action,
    detail: alone ? ['blocks ', block] : [block, ` vs ${tired ? shortName(name) : name}`],
    about: [after.length > 0 ? joined(after, ', ') : span('Nobody is hurt', 'good'), `. ${rule}`],
  };
}

function fleeEntry(frame: Frame, view: DescentBattleView): Entry {
  const price = [
    ...(view.fleeCost > 0 ? [`${view.fleeCost} gold`] : []),
    `${FLEE_STAMINA} stamina`,
  ];
  const about = `The monsters do what they showed, you lose ${listOf(price)}, and those that survive heal.`;
  return offer(
    frame,
    {
      name: 'flee',
      label: 'Flee',
      command: 'flee',
      detail: `costs ${price.join(', ')}`,
      about,
      confirm: `Flee? ${about}`,
      action: { type: 'flee' },
    },
    BATTLE_RULES[view.rules].wayOut === 'flee' ? 'snared' : 'no way out',
  );
}

/** Forfeit or abandon, where the mode has one. */
export function quitEntry(frame: Frame): Entry | null {
  const about = 'Ends this run as a loss.';
  if (frame.mode === 'duel') return null;
  if (frame.mode === 'campaign') {
    return offer(
      frame,
      {
        name: 'forfeit',
        label: 'Forfeit',
        command: 'forfeit',
        about,
        confirm: 'Forfeit the Campaign? This run ends as a loss.',
        action: { type: 'forfeit' },
      },
      'only on your turn',
    );
  }
  return offer(frame, {
    name: 'abandon',
    label: 'Abandon the run',
    about,
    confirm: 'Abandon the Descent? This run ends as a loss.',
    action: { type: 'abandon' },
  });
}

function deployEntries(frame: Frame, view: BattleView): Entry[] {
  return view.wizards
    .filter(({ hp }) => hp > 0)
    .map((wizard) => fieldEntry(frame, view, wizard, 'deploy'));
}

function fallEntries(frame: Frame, view: BattleView): Entry[] {
  const stock = view.mode === 'descent' ? `${view.revives} left` : 'once a battle';
  const revives = frame.actions.flatMap((action): Entry[] =>
    action.type === 'revive'
      ? [
          {
            name: `revive ${action.wizard}`,
            label: ['Revive ', wizardSpan(action.wizard)],
            detail: stock,
            about: 'Back on the field at full HP. It takes no turn.',
            action,
          },
        ]
      : [],
  );
  const decline: Entry = {
    name: 'decline',
    label: 'Fight on',
    detail: view.reviveAvailable ? 'keeps the revive' : undefined,
    about: 'The fallen wizard stays down.',
    action: { type: 'decline' },
  };
  return [
    ...revives,
    ...deployEntries(frame, view).filter(({ disabled }) => !disabled),
    ...(isLegal(frame, { type: 'decline' }) ? [decline] : []),
  ];
}

export function battleMenu(frame: Frame, view: BattleView, selection: Selection): Entry[] {
  if (view.phase === 'deploy') return deployEntries(frame, view);
  if (view.phase === 'fall') return fallEntries(frame, view);
  const living = view.monsters.filter(({ hp }) => hp > 0);
  const target = living.find(({ id }) => id === selection.target) ?? living[0];
  if (!target || view.phase === 'over') return [];
  const quit = quitEntry(frame);
  const [items, wayOut] =
    view.mode === 'descent'
      ? [[itemsEntry(frame, 'use-item')], [fleeEntry(frame, view)]]
      : [[], quit ? [quit] : []];
  if (view.phase === 'hero' && view.mode === 'descent') {
    return [
      attackEntry(frame, view, target),
      defendEntry(frame, view, target),
      ...items,
      ...wayOut,
    ];
  }
  const field = view.wizards.filter(({ deployed, hp }) => deployed && hp > 0);
  const wizard = field.find(({ id }) => id === selection.wizard) ?? field[0];
  return [
    ...(wizard ? wizardEntries({ frame, view, wizard, target }) : []),
    ...items,
    offer(frame, {
      name: 'skip',
      label: 'Skip',
      command: 'skip',
      about: 'Do nothing this turn.',
      action: { type: 'skip' },
    }),
    ...wayOut,
  ];
}

import type { Action } from '../../core/actions';
import type { Element } from '../../core/elements';
import { best, sum } from '../../core/lists';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { BattleView, DescentBattleView, MonsterView } from '../../game/views';
import { type HeroMoveId, dieOf, extrasOf } from '../text/rules/abilities';
import { hindrance } from '../text/rules/statuses';
import { span } from '../widgets/text';
import { type Entry, isLegal, offer } from './entry';
import { itemsEntry } from './item-menu';
import { shortName, unitName, unitSpan } from '../text/names';
import { BECOMES_REST, oddsText, riskText } from '../text/odds';
import { capital, joined, listOf } from '../text/phrases';
import { fieldEntry, wizardEntries } from './wizard-menu';

export interface Selection {
  /** A monster's id. The first living one, unless it is given. */
  target?: string | undefined;
  /** Who acts, when several wizards are on the field. */
  wizard?: Element | undefined;
}

const REST_ABOUT = 'Too little stamina: the hero rests instead, and recovers health and stamina.';

/** "strength 8 + d20". */
function rollText({ ruleset, hero }: Shown<DescentBattleView>, move: HeroMoveId): string {
  const { plus } = ruleset.heroes.moves[move];
  return `${plus} ${hero[plus]} + ${dieOf(ruleset, move)}`;
}

const priceText = ({ ruleset, odds, depth }: Shown<DescentBattleView>, move: HeroMoveId): string =>
  `${extrasOf(ruleset, ruleset.heroes.moves[move], depth)} Costs ${odds.cost(move)} stamina.`;

function attackEntry(frame: Frame, view: Shown<DescentBattleView>, target: MonsterView): Entry {
  const action: Action = { type: 'hero-attack', target: target.id };
  const cost = view.odds.cost('attack');
  const { name } = view.ruleset.heroes.moves.attack;
  const about =
    view.hero.stamina < cost
      ? REST_ABOUT
      : `${capital(rollText(view, 'attack'))}, less its armour.${priceText(view, 'attack')}`;
  const entry = offer(
    frame,
    { name: name.toLowerCase(), label: name, command: 'attack', about, action },
    'a bodyguard is in the way',
  );
  return entry.disabled ? entry : { ...entry, detail: oddsText(view, action) };
}

/** Defends against the target if it will strike, and otherwise against the hardest hitter. */
function defendEntry(frame: Frame, view: Shown<DescentBattleView>, target: MonsterView): Entry {
  const against = ({ id }: MonsterView): Action => ({ type: 'hero-defend', target: id });
  const strikers = view.monsters.filter((monster) => isLegal(frame, against(monster)));
  const foe = strikers.includes(target)
    ? target
    : best(strikers, ({ intent }) => sum(intent?.blows.map(({ amount }) => amount) ?? []));
  const cost = view.odds.cost('defend');
  const { statusAfterBlock, moves } = view.ruleset.heroes;
  const label = moves.defend.name;
  const fatigue = view.ruleset.status(statusAfterBlock);
  const tired = view.hero.statuses[statusAfterBlock];
  const percent = fatigue.modifiers?.find(({ stat }) => stat === 'block')?.percent ?? 0;
  const less =
    percent < 0
      ? `, ${-percent}% less ${tired ? `while ${fatigue.name}` : 'if repeated next round'}`
      : '';
  const rule = `Takes ${rollText(view, 'defend')} off one monster's blow${less}.${priceText(view, 'defend')}`;
  const entry: Entry = { name: label.toLowerCase(), label, command: 'defend', about: rule };
  if (!foe) return { ...entry, disabled: 'nobody will strike' };
  const action = against(foe);
  if (view.hero.stamina < cost)
    return { ...entry, action, detail: BECOMES_REST, about: REST_ABOUT };
  const after = riskText(view, action);

  const block = [oddsText(view, action), tired ? span(` ${fatigue.name}`, 'warn') : ''];
  const name = unitName(view, foe.id);
  const alone = view.monsters.filter(({ hp }) => hp > 0).length === 1;
  return {
    ...entry,
    action,
    detail: alone ? ['blocks ', block] : [block, ` vs ${tired ? shortName(name) : name}`],
    about: [after.length > 0 ? joined(after, ', ') : span('Nobody is hurt', 'good'), `. ${rule}`],
  };
}

function fleeEntry(frame: Frame, view: Shown<DescentBattleView>): Entry {
  const price = [
    ...(view.fleeCost > 0 ? [`${view.fleeCost} gold`] : []),
    `${view.ruleset.descent.fleeing.stamina} stamina`,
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
    view.ruleset.battles[view.rules].wayOut === 'flee'
      ? hindrance(view.ruleset, [view.hero, ...view.wizards], 'leaving')
      : 'no way out',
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

function deployEntries(frame: Frame, view: Shown<BattleView>): Entry[] {
  return view.wizards
    .filter(({ hp }) => hp > 0)
    .map((wizard) => fieldEntry(frame, view, wizard, 'deploy'));
}

function fallEntries(frame: Frame, view: Shown<BattleView>): Entry[] {
  const stock = view.mode === 'descent' ? `${view.revives} left` : 'once a battle';
  const revives = frame.actions.flatMap((action): Entry[] =>
    action.type === 'revive'
      ? [
          {
            name: `revive ${action.wizard}`,
            label: ['Revive ', unitSpan(view, action.wizard)],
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

export function battleMenu(
  frame: ShownFrame,
  view: Shown<BattleView>,
  selection: Selection,
): Entry[] {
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

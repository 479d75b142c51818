import type { Action } from '../../core/actions';
import type { Preview } from '../../game/previews';
import type { Shown } from '../../game/shown';
import { span, type Text } from '../widgets/text';
import { living } from './names';

/** "summons Seedling", for each kind that an action brings in by striking or slaying a monster. */
export function summonsClauses(view: Shown, action: Action, { changes, kills }: Preview): Text[] {
  if (view.scene !== 'battle' || view.mode !== 'descent') return [];
  const { ruleset } = view;
  const monsters = living(view.monsters);
  if (monsters.length - kills.max >= ruleset.descent.mostMonsters) return [];
  const attacks =
    action.type === 'hero-attack' ||
    (action.type === 'technique' &&
      ruleset.move(action.technique).effects.some((it) => it.do === 'attack'));
  const kinds = monsters.flatMap(({ id, kind }) => {
    const suffers = (what: string): boolean =>
      changes.some((it) => it.unit === id && it.kind === what);
    return (ruleset.monster(kind).triggers ?? [])
      .filter(({ on }) =>
        on === 'death' ? suffers('slain') : on === 'attacked' && attacks && suffers('damage'),
      )
      .flatMap(({ effects }) => effects.flatMap((it) => (it.do === 'summon' ? it.kind : [])));
  });
  return [...new Set(kinds)].map((kind) => span(`summons ${ruleset.monster(kind).name}`, 'warn'));
}

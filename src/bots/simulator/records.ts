import { idIn } from '../../content/forms';
import type { Element } from '../../core/elements';
import { eventsOf } from '../../core/events';
import type { Frame } from '../../game/types';
import type { DescentBattleView } from '../../game/views';

/** One Descent, for the measures that compare runs or need their spread. */
export interface RunRecord {
  run: number;
  won: boolean;
  class: string;
  wizards: Element[];
  battles: number;
  safeBattles: number;
  battleDecisions: number;
  kinds: string[];
  relics: string[];
  /** The ids of those that were carried at the end. An improved form counts as its original. */
  techniques: string[];
  spells: string[];
  /** A spell's id for each cast. */
  casts: string[];
}

/** Whether the hero is under half, or someone is shown a blow that would fell them undefended. */
function isPerilous({ hero, wizards, monsters }: DescentBattleView): boolean {
  const blows = monsters.flatMap(({ intent }) => intent?.blows ?? []);
  const couldFall = ({ id, hp }: { id: string; hp: number }): boolean =>
    blows.some(({ target, amount }) => target === id && amount >= hp);
  return hero.hp * 2 < hero.maxHp || [hero, ...wizards].some(couldFall);
}

/** Follows one run. A rival's Duel is no battle. */
export class Recorder {
  private readonly counts = { battles: 0, safeBattles: 0, battleDecisions: 0 };
  private readonly casts: string[] = [];
  private safe = true;

  step({ view }: Frame, { events }: Frame): void {
    if (view.mode !== 'descent' || view.scene !== 'battle') return;
    this.counts.battleDecisions++;
    if (isPerilous(view) || eventsOf(events, 'fell').length > 0) this.safe = false;
    for (const { ability = '' } of eventsOf(events, 'cast')) this.casts.push(ability);
    const [end] = eventsOf(events, 'battle-ended');
    if (!end) return;
    this.counts.battles++;
    if (this.safe && end.result !== 'lost') this.counts.safeBattles++;
    this.safe = true;
  }

  /** Nothing for the other modes. */
  finish(run: number, { view, outcome }: Frame): RunRecord[] {
    if (!('bestiary' in view)) return [];
    const { hero, wizards, relics, bestiary } = view;
    return [
      {
        run,
        won: outcome === 'won',
        class: hero.class ?? '',
        wizards: wizards.map(({ id }) => id),
        ...this.counts,
        kinds: bestiary.kinds,
        relics,
        techniques: hero.techniques?.map(idIn) ?? [],
        spells: wizards.flatMap(({ spells = [] }) => spells.map(idIn)),
        casts: this.casts,
      },
    ];
  }
}

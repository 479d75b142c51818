import type { Action } from '../../../core/actions';
import {
  bearing,
  cellAt,
  neighbour,
  samePoint,
  type Direction,
  type Point,
} from '../../../core/grid';
import { terrainOf } from '../../../core/terrain';
import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { isLegal, type Entry } from '../../menus/entry';
import { menuOf } from '../../menus/menu';
import { capital, listOf, sentence } from '../../text/phrases';
import { trapRule } from '../../text/rules';
import { stairsWords, thingName } from '../../text/things';
import { choose, confirm, fitting, plainText, span, type Text } from '../../widgets';
import { viewOf, type Host } from '../host';
import { obstacleTo } from './obstacles';
import { routeTo, thingAt } from './routes';
import { nearestPack, sitesOf } from './sights';
import { isMereNews, isOnTheWay } from './stops';
import { Walk } from './walk';

const STRIDE_PAUSE_MS = 40;
const STEP_PAUSE_MS = 14;
const WIDEST_TITLE = 44;

type Goal = 'explore' | 'descend';

/** Turns what the player asks for on the map into the game's actions, or says why it cannot. */
export class Orders {
  readonly walk: Walk;
  /** What the latest walk set out to do. */
  goal: Goal | 'travel' = 'travel';

  constructor(private readonly host: Host) {
    this.walk = new Walk(host);
  }

  private get view(): Shown<MapView> {
    return viewOf(this.host.frame, 'map');
  }

  step(direction: Direction): void {
    const action = { type: 'move', direction } as const;
    const next = neighbour(this.view.position, direction);
    if (isLegal(this.host.frame, action)) this.mindingTraps(next, () => this.host.submit(action));
    else this.tell(`A ${terrainOf(cellAt(this.view.map, next)).name} is in the way.`);
  }

  explore(): void {
    const { disabled } = this.entry('explore');
    if (disabled) this.tell([sentence(disabled), this.whatIsLeft()].join(' '));
    else this.head('explore');
  }

  /** For when exploring ends: the places that it passed by are easily forgotten. */
  recallSites(): void {
    this.tell(this.whatIsLeft());
  }

  descend(): void {
    const { disabled, confirm: question } = this.entry('descend');
    const { stairs } = this.view;
    if (disabled && stairs) this.explainWay(stairs, capital(disabled));
    else if (disabled) this.tell(sentence(disabled));
    else if (question)
      this.ask('A wizard is still captive', question, 'Go down', () =>
        this.host.submit({ type: 'descend' }),
      );
    else this.head('descend');
  }

  fight(): void {
    const pack = nearestPack(this.host.frame, this.view);
    if (pack) this.approach(pack);
    else this.tell('No pack is within reach.');
  }

  approach(thing: ThingView): void {
    const action = { type: 'travel', target: thing.id } as const;
    if (isLegal(this.host.frame, action))
      this.mindingTraps(thing, () => this.repeat(action, 'travel'));
    else this.explainWay(thing, `No safe way to ${this.nameOf(thing)}`);
  }

  travelTo(goal: Point): void {
    const thing = thingAt(this.view, goal);
    if (thing) return this.approach(thing);
    if (samePoint(goal, this.view.position)) return;
    if (routeTo(this.view, goal).length === 0)
      return terrainOf(cellAt(this.view.map, goal)).walkable
        ? this.explainWay(goal, 'No safe way there')
        : this.tell('You know of no safe way there.');
    this.goal = 'travel';
    this.walk.start({
      next: () => this.stepTowards(goal),
      pauseMs: STEP_PAUSE_MS,
      passes: isMereNews,
    });
  }

  /** The player has broken off a walk. */
  halt(): void {
    this.walk.stop();
    this.host.say(span('You stop at the press of a key.', 'dim'));
  }

  private nameOf(thing: ThingView): string {
    return thingName(this.view.ruleset, thing);
  }

  /** Says what is in the way, and offers to deal with it. */
  private explainWay(goal: Point, title: string): void {
    const { ui, frame } = this.host;
    const { reason, remedy } = obstacleTo(this.view, goal);
    const { label, action } = remedy;
    const go = (): void =>
      action.type === 'explore' ? this.explore() : this.repeat(action, 'travel');
    const items = [
      { label: 'Stay here', choose: () => undefined },
      ...(isLegal(frame, action) ? [{ label, choose: go }] : []),
    ];
    choose(ui, { title: fitting(WIDEST_TITLE, title, 'No safe way there'), body: reason, items });
  }

  private whatIsLeft(): string {
    const { keys } = this.host.ui;
    const sites = sitesOf(this.view).map((thing) => this.nameOf(thing));
    const next =
      sites.length > 0
        ? `Still here: ${listOf(sites)} (${keys.label('places')} to travel).`
        : `${stairsWords(this.view).order} (${keys.label('descend')}).`;
    // Exploring has fetched all that it safely could.
    const loot = this.view.things
      .filter(({ kind }) => kind === 'item')
      .map((thing) => this.nameOf(thing));
    return loot.length > 0 ? `${next} Behind a trap or gate: ${listOf(loot)}.` : next;
  }

  private stepTowards(goal: Point): Action | null {
    const { view } = this;
    const [next] = routeTo(view, goal);
    if (!next) return null;
    const obstacle = thingAt(view, next);
    if (!obstacle?.pack) return { type: 'move', direction: bearing(view.position, next) };
    this.tell(`You stop: the way is barred by ${this.nameOf(obstacle)}.`);
    return null;
  }

  private head(goal: Goal): void {
    this.repeat(this.host.ui.animated ? { type: 'stride', goal } : { type: goal }, goal);
  }

  private repeat(action: Action, goal: Goal | 'travel'): void {
    this.goal = goal;
    const next = (): Action | null => {
      if (isLegal(this.host.frame, action)) return action;
      if (goal === 'explore') this.explore();
      return null;
    };
    const passes = goal === 'travel' ? isMereNews : isOnTheWay;
    this.walk.start({ next, pauseMs: STRIDE_PAUSE_MS, passes });
  }

  private mindingTraps(place: Point, go: () => void): void {
    const thing = thingAt(this.view, place);
    if (thing?.kind !== 'trap') return go();
    const rule = trapRule(this.view.ruleset, thing.what, this.view.depth);
    this.ask(capital(this.nameOf(thing)), rule, 'Step on it', go);
  }

  private ask(title: string, question: Text, yes: string, onYes: () => void): void {
    confirm(this.host.ui, title, question, yes, onYes);
    // `y` is also a step north-west, and may be held.
    this.host.ui.guardInput();
  }

  private entry(goal: Goal): Partial<Entry> {
    return menuOf(this.host.frame).find(({ command }) => command === goal) ?? {};
  }

  /** A held key says its piece once. */
  private tell(words: string): void {
    const last = this.host.log.at(-1);
    if (!last || plainText(last.text) !== words) this.host.say(span(words, 'info'));
  }
}

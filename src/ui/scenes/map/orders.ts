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
import { choose, confirm, fitting, joined, plainText, span, type Text } from '../../widgets';
import { viewOf, type Host } from '../host';
import { battlesText, costLines } from './costs';
import { obstacleTo } from './obstacles';
import { itineraryOf, noiseOnTheWay, prizeOf, stairsPrize, type Prize } from './prizes';
import { packsAlong, routeTo, thingAt } from './routes';
import { charted, nearestPack, sitesOf } from './sights';
import { isMereNews, isOnTheWay } from './stops';
import { Walk } from './walk';

const STRIDE_PAUSE_MS = 40;
const STEP_PAUSE_MS = 14;
const WIDEST_TITLE = 44;

const bringsHunters = ({ alarm }: MapView, noise: number): boolean =>
  alarm !== undefined && noise > 0 && alarm.level + noise >= alarm.hunterAt;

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
    return charted(viewOf(this.host.frame, 'map'));
  }

  step(direction: Direction): void {
    const action = { type: 'move', direction } as const;
    const next = neighbour(this.view.position, direction);
    const go = (): void => this.mindingTraps(next, () => this.host.submit(action));
    if (isLegal(this.host.frame, action)) this.mindingPacks([next], go);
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

  /** Sets out for a prize whose cost the player has been shown. */
  seek({ id, place, thing, trip, action }: Prize): void {
    if (!trip && thing?.kind === 'gate' && thing.trip) return this.tell('The gate needs its key.');
    if (!trip) return this.explainWay(place, 'No safe way there');
    itineraryOf(this.host, this.view).setOut(id);
    this.repeat(action, 'travel');
  }

  descend(): void {
    if (this.view.alarm) return this.propose(stairsPrize(this.view));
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
    if (this.view.alarm && thing.kind !== 'trap') return this.propose(prizeOf(this.view, thing));
    const action = { type: 'travel', target: thing.id } as const;
    if (isLegal(this.host.frame, action)) this.mindingTraps(thing, () => this.setOut(action));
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
    this.mindingPacks(routeTo(this.view, goal), () => {
      this.goal = 'travel';
      this.walk.start({
        next: () => this.stepTowards(goal),
        pauseMs: STEP_PAUSE_MS,
        passes: isMereNews,
      });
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
    const go = (): void => (action.type === 'explore' ? this.explore() : this.setOut(action));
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

  /** Goes to a prize at once if that is harmless, and otherwise shows the cost and asks. */
  private propose(prize: Prize): void {
    const { view } = this;
    const { trip, action } = prize;
    const deserts = action.type === 'descend' && view.captive;
    const isGrave =
      trip &&
      (trip.fights.length > 0 || deserts || bringsHunters(view, noiseOnTheWay(view, prize)));
    if (!isGrave) return this.seek(prize);
    this.ask('Go there?', joined(costLines(view, prize), '\n'), 'Go', () => this.seek(prize));
  }

  private setOut(action: Action): void {
    const { view } = this;
    const goal = view.things.find(({ id }) => 'target' in action && id === action.target);
    this.mindingPacks(goal ? routeTo(view, goal) : [], () => this.repeat(action, 'travel'));
  }

  /** On a watched floor, no battle begins unasked. */
  private mindingPacks(route: readonly Point[], go: () => void): void {
    const { view } = this;
    const packs = view.alarm ? packsAlong(view, route) : [];
    if (packs.length > 0) this.ask('Into earshot?', battlesText(view, route, packs), 'Fight', go);
    else if (bringsHunters(view, route.length))
      this.ask('Go on?', 'The alarm will send hunters. Beating them earns nothing.', 'Go on', go);
    else go();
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

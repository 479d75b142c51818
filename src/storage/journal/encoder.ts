import type { Ruleset } from '../../content/ruleset';
import type { Action } from '../../core/actions';
import type { Setup } from '../../core/modes';
import { rulesetIdOf } from '../../core/rulesets';
import type { Snapshot } from '../../game/snapshot';
import { stageOf } from '../../game/stage';
import type { Frame, Score, Transition } from '../../game/types';
import { sealLine } from './checksum';
import { FORMAT_OF, MAX_SNAPSHOT_GAP, type Header, type PathEntry, type StepLine } from './format';
import { Packer } from './packing';
import { diff } from './patch';

/** One step, as the game reports it. */
export interface Step {
  action?: Action;
  frame: Frame;
  transitions: Transition[];
  world: Snapshot;
  score: Score;
  /** The version of the rules that played it. */
  rules: number;
  assisted?: boolean;
}

export function headerOf(setup: Setup, { version, mods }: Ruleset): Header {
  const started = new Date().toISOString();
  return {
    battlecode: 'run',
    format: FORMAT_OF[rulesetIdOf(setup)],
    rules: version,
    started,
    setup,
    ...(mods.length > 0 && { mods }),
  };
}

/**
 * Turns steps into lines. The first is always a snapshot, so what one process writes depends on
 * nothing that another wrote, and the rules that it plays by are on record.
 */
export class StepEncoder {
  private readonly transitionIds = new Map<string, number>();
  private world: Snapshot | null = null;
  private packer = new Packer();
  private sinceSnapshot = 0;

  encode({ action, frame, transitions, world, score, rules, assisted }: Step): {
    line: StepLine;
    text: string;
  } {
    const whole = this.world === null || ++this.sinceSnapshot === MAX_SNAPSHOT_GAP;
    if (whole) {
      this.packer = new Packer();
      this.sinceSnapshot = 0;
      this.transitionIds.clear();
    }
    const { ending } = frame;
    const line: StepLine = {
      step: frame.step,
      rules: whole ? rules : undefined,
      action,
      events: frame.events,
      path: transitions.map((transition) => this.pathEntry(transition)),
      stage: stageOf(frame.view),
      class: 'hero' in frame.view ? frame.view.hero.class : undefined,
      assisted: assisted || undefined,
      score: score.total,
      state: this.packer.pack(JSON.stringify(whole ? world : diff(this.world, world))),
      end: ending ? { ending, score, at: new Date().toISOString() } : undefined,
    };
    this.world = world;
    return { line, text: sealLine(line) };
  }

  private pathEntry({ event, source, target, guard }: Transition): PathEntry {
    const key = `${event} ${source} ${target} ${guard}`;
    const known = this.transitionIds.get(key);
    if (known !== undefined) return known;
    const id = this.transitionIds.size;
    this.transitionIds.set(key, id);
    return [id, event, source, target, guard];
  }
}

import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { Random } from '../../src/core/random';
import { homeAt } from '../../src/storage/home';
import { DEFAULT_SETTINGS, THEME_NAMES } from '../../src/storage/settings/types';
import { openApp } from '../support/app';
import { brokenBorders, monkeyAt } from '../support/monkey';
import type { Variant } from '../support/rules';
import { recordRun } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { saveWorld, situationsOf } from '../support/situations';
import { costly, STRESS_TIMEOUT, scaled } from '../support/stress';

/*
 * Random input wanders off within a few dozen events. So each screen is visited again and again,
 * in one app that stays open, and a visit is mostly short.
 */

type App = Awaited<ReturnType<typeof openApp>>;
type Place = [name: string, enter: () => Promise<unknown>];

const EVENTS = { menus: 1200, duel: 400, campaign: 900, descent: 2000, standard: 1500 };
const MAX_GROWTH_BYTES = 4e6;

const isTitle = (shown: string) => /Daily Descent[^]*Quit/.test(shown) && !shown.includes('Esc');

function menus(app: App): Place[] {
  const { runs } = homeAt(app.folder);
  const files = [...MODES, 'standard' as const].flatMap((mode) => [
    recordRun(mode, 3).file,
    recordRun(mode, 120).file,
  ]);
  const fromTitle = (name: string, key: string, sign: RegExp): Place => [
    name,
    async () => {
      mkdirSync(runs, { recursive: true });
      files.forEach((file, index) => copyFileSync(file, join(runs, `stored-${index}.jsonl`)));
      app.app.showTitle();
      await app.text();
      expect(await app.send(key)).toMatch(sign);
    },
  ];
  const hostile = { name: '李 {b}e\u0301"', stats: null };
  return [
    fromTitle('title', '', /Daily Descent/),
    fromTitle('naming a hero', 'd', /Who goes down/),
    fromTitle('setting up a duel', 'u', /Duel/),
    fromTitle('tutorial', 't', /F2/),
    fromTitle('engine tour', 'e', /1 of \d+/),
    fromTitle('unfinished runs', 'r', /Continue which/),
    fromTitle('history', 'i', /High scores|History/),
    fromTitle('settings', 's', /Theme/),
    fromTitle('compendium', '/', /Compendium/),
    fromTitle('help', '?', /Help/),
    ['odd names', async () => app.app.newRun({ mode: 'duel', heroes: [hostile, hostile] })],
    ...files
      .filter((_, index) => index % 2)
      .map((file): Place => [
        'replay',
        async () => app.app.watch(await app.store.openReplay(file)),
      ]),
  ];
}

function playing(app: App, mode: Variant, random: Random): Place[] {
  const file = join(scratchFolder(), 'run.jsonl');
  return situationsOf(mode).map(({ name, world, action }) => [
    name,
    async () => {
      rmSync(file, { force: true });
      saveWorld(file, world);
      const session = await app.store.continueRun(file);
      // The bot's own move is the sure way to an end screen.
      if (/victory|defeat|last round/.test(name) && random.chance(50)) session.submit(action);
      app.app.play(session);
      await app.text();
      if (random.chance(25)) await app.send('\x1bOQ');
    },
  ]);
}

/** A screen is stuck if the keys for going back and going on never lead out of it. */
async function leave(app: App) {
  for (const command of Object.keys(app.settings.current.keys)) {
    await app.settings.bind(command, null);
  }
  app.ui.setLooks({ ...DEFAULT_SETTINGS, animation: false, depth: 256 });
  let shown = await app.resize(80, 24);
  for (let key = 0; !isTitle(shown); key++) {
    expect(key, `stuck at:\n${shown}`).toBeLessThan(40);
    const back = shown.includes('t Title screen') ? 't' : '\x1b\0';
    shown = await app.send(key % 5 === 4 ? '\r' : back);
  }
}

function holdings({ streams, ui: { screen } }: App) {
  const listeners = [process, ...streams].map((emitter) =>
    emitter.eventNames().map((event) => `${String(event)}: ${emitter.listenerCount(event)}`),
  );
  const elements = [screen.collectDescendants().length, screen.clickable.length];
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return { listeners, elements, heap: process.memoryUsage().heapUsed };
}

it.each(Object.keys(EVENTS))(
  'survives random input on every screen: %s',
  { timeout: STRESS_TIMEOUT },
  async (group) => {
    const app = await openApp({ hints: true, rules: group === 'descent' ? 'classic' : 'standard' });
    // Not spies, which would remember every call and so grow.
    app.ui.typeAhead.drops = () => false;
    app.app.quit = () => app.app.showTitle();
    const random = Random.stream(group, 'stress');
    const act = monkeyAt(app, random);
    const places = group === 'menus' ? menus(app) : playing(app, group as Variant, random);

    async function visit([name, enter]: Place, events: number) {
      const animation = random.chance(30);
      const looks = { theme: random.pick(THEME_NAMES), ascii: random.chance(10), animation };
      app.ui.setLooks({ ...DEFAULT_SETTINGS, ...looks, depth: 256 });
      await enter();
      await app.text();
      for (let event = 0; event < events; event++) {
        const shown = await act();
        const report = `after ${event + 1} events from "${name}":\n${shown}\n`;
        app.takeOutput();
        expect(brokenBorders(app, shown), report).toEqual([]);
        expect(shown, report).not.toMatch(/undefined|NaN|\[object|There is no run/);
        if (app.emulator.cols >= 80)
          expect(shown, `no key is offered ${report}`).not.toMatch(/\n$/);
      }
      await leave(app);
      rmSync(homeAt(app.folder).runs, { recursive: true, force: true });
      // The title that is showing still offers the runs that have just gone.
      app.app.showTitle();
      await app.text();
    }

    const total = scaled(costly(EVENTS[group]));
    const samples = [];
    let done = 0;
    while (done < total || samples.length < 2) {
      for (const place of places) {
        const events = costly(random.chance(3) ? 300 : 30);
        await visit(place, events);
        done += events;
      }
      samples.push(holdings(app));
    }
    // The first half has loaded and compiled what there is, and so the second must add nothing.
    const [middle, last] = [samples[Math.floor((samples.length - 1) / 2)], samples.at(-1)];
    const heaps = [middle, last].map(({ heap }) => (heap / 1e6).toFixed(1)).join(' to ');
    if (process.env.STRESS) console.log(`${done} events; the heap went from ${heaps} MB.`);
    expect(last.listeners).toEqual(samples[0].listeners);
    expect(last.elements).toEqual(samples[0].elements);
    expect(last.heap - middle.heap).toBeLessThan(MAX_GROWTH_BYTES);
  },
);

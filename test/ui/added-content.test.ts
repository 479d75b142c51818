import { describe, expect, it } from 'vitest';
import { CLASSIC } from '../../src/content/classic';
import { loadRuleset, type Ruleset } from '../../src/content/ruleset';
import { restoreGame, startGame } from '../../src/game/game';
import type { Game } from '../../src/game/types';
import type { Session } from '../../src/storage/types';
import { openApp } from '../support/app';
import { CLASSIC_RULES } from '../support/rules';
import { openPlain } from './plain/talk';

/* Content that no front end has heard of, from its table entry to the screen and to plain text. */

const ruleset = loadRuleset([
  CLASSIC,
  {
    relics: {
      'last-ember': {
        name: 'Last Ember',
        glyph: '%',
        flavour: 'It burns brightest near the end.',
        triggers: [
          {
            on: 'attack',
            when: { is: 'hurt', who: 'hero', belowPercent: 50 },
            effects: [{ do: 'damage', to: 'target', amount: 40 }],
          },
        ],
      },
    },
    statuses: {
      rot: {
        name: 'rot',
        harmful: true,
        fades: false,
        stacking: 'sum',
        modifiers: [{ stat: 'armour', perPoint: -1 }],
        triggers: [{ on: 'tick', effects: [{ do: 'damage', to: 'self', perPoint: 1 }] }],
      },
    },
    spells: {
      cinders: {
        name: 'Cinders',
        element: 'fire',
        needsLevel: 1,
        target: 'monster',
        roll: { min: 1, max: 2 },
        effects: [
          { do: 'spell', to: 'target' },
          { do: 'status', to: 'target', status: 'rot', amount: 2 },
        ],
      },
    },
  },
]);

const SETUP = { mode: 'descent', seed: 'oak', name: 'Ada' } as const;
const SPELL_RULE = 'Deals 1-2 damage and gives the target 2 rot.';
const STATUS_RULE = 'has 2 less armour, and takes 2 damage when the round ends.';

/** Walks into the first pack. For the wizard's move, the hero then defends or attacks. */
function toBattle<Played extends Game | Session>(game: Played, phase: 'hero' | 'wizard') {
  for (let frame = game.frame(); frame.view.phase !== phase; frame = game.frame()) {
    const pack = frame.view.things?.find((thing) => thing.pack);
    const wanted = ['hero-defend', 'hero-attack', 'take-relic', 'explore', 'pick-hero', 'deploy'];
    const [action] = wanted.flatMap((type) => frame.actions.filter((it) => it.type === type));
    const fought = pack && game.submit({ type: 'travel', target: pack.id }).accepted;
    if (!fought) expect(game.submit(action).accepted).toBe(true);
  }
  return game;
}

/** The words of the screen's columns from `left` on, as one line, so that wrapping is no matter. */
const prose = (screen: string, left = 0) =>
  screen
    .split('\n')
    .map((line) => line.slice(left).replace(/[│║▲▼█░]/g, ' '))
    .join(' ')
    .replace(/\s+/g, ' ');

describe('a relic with a condition', () => {
  const RULE =
    'When an attack lands and the hero is below half health, deals 40 damage to that monster.';

  function battleWith(health: number) {
    const world = toBattle(startGame(SETUP, ruleset), 'hero').snapshot();
    world.entities.run.Satchel.relics = ['last-ember'];
    world.entities.hero.Health.current = health;
    return restoreGame(world, ruleset).snapshot();
  }

  it('has its rule on the screen, and counts in the odds only while it holds', async () => {
    const { app, store, press, waitFor } = await openApp({ ruleset });
    app.play(await store.startUnsaved(battleWith(25)));
    expect(await waitFor('Attack')).not.toMatch(/Attack .*kills 100%/);
    app.play(await store.startUnsaved(battleWith(24)));
    expect(await waitFor('24/50')).toMatch(/Attack .*kills 100%/);
    expect(prose(await press('tab', 'end'), 36)).toContain(`Last Ember: ${RULE}`);
  });

  it('does the same in plain text', async () => {
    const { store, talk } = openPlain({}, undefined, ruleset);
    const hear = async (health: number) =>
      talk({ at: 'run', session: await store.startUnsaved(battleWith(health)) }, [
        'relics',
        'attack',
      ]);
    const [whole, hurt] = [await hear(25), await hear(24)];
    expect(hurt.replies[1]).toContain(`Last Ember: ${RULE}`);
    expect(hurt.replies[0]).toMatch(/Attack: .*kills 100%/);
    expect(hurt.replies[2]).toMatch(/Last Ember: .* takes 40\./);
    expect(whole.replies[0]).not.toMatch(/Attack: .*kills 100%/);
    expect(whole.replies[2]).not.toContain('Last Ember');
  });
});

describe('a fourth spell, which gives a new status', () => {
  async function wizardsMove(rules: Ruleset) {
    const screen = await openApp({ ruleset: rules });
    const session = toBattle(await screen.store.startRun(SETUP), 'wizard');
    screen.app.play(session);
    await screen.waitFor("Fire's move");
    return { ...screen, session };
  }

  async function pointAt(label: string, { text, press }) {
    for (let moves = 0; moves < 12 && !new RegExp(`▶ +${label}`).test(await text()); moves++)
      await press('down');
    return text();
  }

  it("is in its wizard's menu, sheet and help, and in no other game's", async () => {
    const [screen, other] = [await wizardsMove(ruleset), await wizardsMove(CLASSIC_RULES)];
    const menu = await screen.text();
    for (const label of 'Firebolt Rebuke Fireball Cinders Swap Check Special Items Skip Flee'.split(
      ' ',
    ))
      expect(menu).toContain(label);
    expect(menu).toMatch(/Cinders +1-2/);
    expect(menu).not.toContain('…');
    expect(await other.text()).not.toContain('Cinders');
    expect(prose(await pointAt('Cinders', screen))).toContain(SPELL_RULE);
    expect(prose(await screen.press('tab'), 36)).toContain(`Cinders (at will): ${SPELL_RULE}`);
    await screen.press('?');
    expect(prose(await screen.press('cinders'), 28)).toContain(SPELL_RULE);
  });

  it('is cast, told by name, saved and continued', async () => {
    const screen = await wizardsMove(ruleset);
    await pointAt('Cinders', screen);
    expect(await screen.press('enter')).toContain('rot 2');
    expect(prose(await screen.press('tab', 'tab'))).toContain(`Rot 2: ${STATUS_RULE}`);
    const told = /Cinders hits .* for \d.* gains 2 rot\..* takes 2 from rot\./;
    expect(prose(await screen.press('tab'))).toMatch(told);
    screen.session.close();

    const again = await openApp({ ruleset, folder: screen.folder });
    again.app.play(await again.store.continueRun(screen.session.file));
    await again.waitFor('rot 2');
    expect(prose(await again.press('shift-tab'))).toMatch(told);
  });

  it.each(['descent', 'campaign'] as const)('plays in plain text, in a %s', async (mode) => {
    const { store, talk } = openPlain({}, undefined, ruleset);
    const setup = mode === 'descent' ? SETUP : { mode, seed: 'oak' };
    const session = toBattle(await store.startRun(setup), 'wizard');
    const answers = ['about cinders', 'status fire', 'help cinders', 'help rot', 'cinders'];
    const { replies } = await talk({ at: 'run', session }, answers);
    expect(replies[0]).toContain('4. Cinders: 1-2 damage');
    const full = replies.slice(1, 4);
    for (const reply of full) expect(reply).toContain(SPELL_RULE);
    expect(replies[4]).toContain(
      'Has 1 less armour per point, and takes 1 damage per point when the round ends. Doses add up.',
    );
    expect(replies[5]).toMatch(/Cinders hits .* for \d[^]* gains 2 rot\./);

    const continued = await store.continueRun(session.file);
    const { last } = await talk({ at: 'run', session: continued }, ['look']);
    expect(last).toContain(`Rot 2: ${STATUS_RULE}`);
  });
});

import { copyFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SHIPPED } from '../../src/content/shipped';
import { StoredMatch } from '../../src/storage/stored-match';
import { openCommand } from '../support/command';
import { forge, readLines } from '../support/runs';
import { scratchFolder } from '../support/scratch';

const FOLDER = resolve('test/fixtures/runs');
const verify = (file: string) => openCommand().run(['replay', file, '--verify']);

// A run that was played under an earlier version of its rules cannot be played again.
const isCurrent = (name: string) =>
  Object.values(SHIPPED).some(({ version }) => new RegExp(`-rules${version}\\b`).test(name));

it.each(readdirSync(FOLDER).filter(isCurrent))('verifies the released run %s', (name) => {
  const file = join(FOLDER, name);
  const stdout = expect.stringContaining(`steps 0 to ${readLines(file).length - 2} match`);
  expect(verify(file)).toMatchObject({ status: 0, stdout, stderr: '' });
});

describe('a file whose damage events were changed', () => {
  /** `pick` chooses among the steps at which a spell does damage. */
  function changed(pick: (steps: number[]) => number[], change: (event: never) => void) {
    const file = join(scratchFolder(), 'run.jsonl');
    copyFileSync(join(FOLDER, 'campaign-unfinished-format1-rules1.jsonl'), file);
    const isHit = ({ type, element }) => type === 'damage' && element;
    const lines = readLines(file).map((line) => JSON.parse(line));
    const steps = pick(lines.filter(({ events }) => events?.some(isHit)).map(({ step }) => step));
    for (const step of steps)
      forge(file, step + 2, (it) => it.events.filter(isHit).forEach(change));
    return { steps, ...verify(file) };
  }

  it('verifies without a field that it never held', () => {
    const { steps, status } = changed(
      (all) => all,
      (event) => delete event.element,
    );
    expect([steps.length > 1, status]).toEqual([true, 0]);
  });

  it.each([
    ['another value', (event) => (event.amount += 1)],
    ['a field gone that it held before', (event) => delete event.element],
    ['a field that the game does not give', (event) => (event.warded = 1)],
  ])('fails with %s', (_, change) => {
    const { steps, status, stderr } = changed((all) => all.slice(-1), change);
    expect(status).toBe(1);
    expect(stderr).toContain(`step ${steps[0]}: its events`);
  });
});

describe('a stored state', () => {
  const stored = () => ({
    entities: {
      hero: { Health: { current: 5 }, Statuses: {} },
      run: { Satchel: { items: {}, relics: [] } },
    },
  });

  it.each([
    ['a new field', true, ({ hero }) => (hero.Health.lowest = 1)],
    ['a new component', true, ({ hero }) => (hero.Class = { id: 'knight' })],
    ['another value', false, ({ hero }) => (hero.Health.current = 6)],
    ['a lost field', false, ({ hero }) => delete hero.Health.current],
    ['a component that the file has elsewhere', false, ({ run }) => (run.Statuses = {})],
    ['another entity', false, (entities) => (entities.m1 = {})],
    ['another status', false, ({ hero }) => (hero.Statuses.poison = 1)],
    ['another item', false, ({ run }) => (run.Satchel.items.bomb = 1)],
    ['another relic', false, ({ run }) => run.Satchel.relics.push('awl')],
  ])('matches a game with %s: %s', (_, matches, change) => {
    const simulated = stored();
    change(simulated.entities);
    expect(new StoredMatch().holds(simulated, stored(), 'state')).toBe(matches);
  });
});

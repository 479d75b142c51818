import { expect, test } from 'vitest';
import { perform } from '../../../../src/content/shorthand';
import { shownFrame } from '../../../../src/game/shown';
import { ActionList } from '../../../../src/ui/scenes/battle/action-list';
import { outcomeOf } from '../../../../src/ui/text/outcome';
import { joined, plainText } from '../../../../src/ui/widgets';
import { cast } from '../../../support/campaign';
import { kindNamed } from '../../../support/content';
import { arena, attack, HP, technique } from '../../../support/descent';
import { openScreen } from '../../../support/screen';

const PHASE = {
  belowPercent: 80,
  cry: 'changes',
  effects: [],
  moves: [perform('idle', 'waits', [])],
};

/** A monster that is so many HP short of its next phase. */
function nearPhase(short: number, boss = true) {
  const party = { heroClass: 'knight', techniques: ['dig-in', 'wide-arc'] };
  return arena([kindNamed('changeling', { boss, phases: [PHASE] })], party).setHp(
    'm1',
    HP * 0.8 - 1 + short,
  );
}

const rowOf = (table, action) =>
  plainText(joined(outcomeOf(shownFrame(table.game).view, action), ', '));

test.each([true, false])('whatever starts a phase says so after its damage (boss: %s)', (boss) => {
  const table = nearPhase(1, boss);
  const starts = /^[\d-]+ damage, new phase(,|$)/;
  expect(rowOf(table, attack())).toMatch(starts);
  expect(rowOf(table, technique('wide-arc'))).toMatch(starts);
  expect(rowOf(table.toWizard(), cast('fire', 1))).toMatch(starts);
});

test('a phase that only some rolls start has its chance, and so has what it takes', () => {
  const table = nearPhase(16).set('hero', 'Statuses', { ward: 5 });
  expect(rowOf(table, attack())).toMatch(/damage, new phase 50%, party loses ward 50%/);
});

test('what the hero spends is not put down to a boss', () => {
  const [boss, ordinary] = [true, false].map((it) =>
    rowOf(
      nearPhase(1, it).setHp('hero', 50).set('hero', 'Statuses', { poise: 4 }),
      technique('dig-in'),
    ),
  );
  expect(boss).toContain('spends poise');
  expect(boss).toBe(ordinary);
});

test('a single row keeps a new phase, whatever else it has to give up', () => {
  const detail = joined(['30-53 damage', 'at Jackal', 'new phase 40%', 'party loses ward'], ', ');
  const order = { label: 'Shield Bash+', cost: { stamina: 6, health: 0 }, detail };
  const list = new ActionList(
    { parent: openScreen().ui.screen },
    () => [order],
    () => undefined,
  );
  expect(plainText(list.layout(41, 1)[0].text)).toMatch(/Shield Bash\+.* 30-53, new phase 40%$/);
});

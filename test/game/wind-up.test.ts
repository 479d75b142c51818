import { expect, it } from 'vitest';
import { give, strike, windUp } from '../../src/content/shorthand';
import { TRAITS } from '../../src/content/standard/traits';
import { shownFrame } from '../../src/game/shown';
import { intentTags } from '../../src/ui/text/intents';
import { plainText } from '../../src/ui/widgets';
import { SKIP } from '../support/campaign';
import { BRUTE, kindNamed, POST } from '../support/content';
import { arena, attack, BLOW, type Arena } from '../support/descent';
import { strikeDown } from '../support/watch';

const [CROUCH, LEAP] = [windUp('crouches'), strike('leaps', 'hero', 200)];

const facing = (moves = [CROUCH, LEAP], other = POST) =>
  arena([kindNamed('leaper', { moves }), other], {
    heroClass: 'knight',
    content: { statuses: TRAITS },
  });

function foretold(table: Arena) {
  const { view } = shownFrame(table.game);
  return Number(/winds up for (\d+)/.exec(plainText(intentTags(view, table.monster())))[1]);
}

/** The party fights the other monster until this one shows its blow. */
function blowThatComes(table: Arena) {
  while (table.monster().intent.kind !== 'strike') {
    table.hero(attack('m2'));
    table.play(SKIP);
  }
  return table.monster().intent.blows[0].amount;
}

it.each([
  ['a restless elite', () => facing().set('m1', 'Statuses', { restless: 1 })],
  [
    'two rounds of that',
    () => facing([CROUCH, CROUCH, LEAP]).set('m1', 'Statuses', { restless: 1 }),
  ],
  [
    'a wind-up that gives might',
    () => facing([{ ...CROUCH, effects: [give('self', 'might', 4)] }, LEAP]),
  ],
  ['rage', () => facing().set('battle', 'Battle', { heat: 20 })],
])('a wind-up counts what the blow will gain from %s', (_, open) => {
  const table = open();
  const blow = foretold(table);
  expect(blow).toBeGreaterThan(2 * BLOW);
  expect(blow).toBe(blowThatComes(table));
});

it('a wind-up leaves out a status that will have faded', () => {
  const table = facing().set('m1', 'Statuses', { weak: 1 });
  expect([foretold(table), blowThatComes(table)]).toEqual([2 * BLOW, 2 * BLOW]);
});

it('a wind-up is the same for a party that must first survive this round', () => {
  const [whole, dying] = [200, 1].map((hp) =>
    foretold(facing(undefined, BRUTE).set('m1', 'Statuses', { restless: 1 }).setHp('hero', hp)),
  );
  expect(dying).toBe(whole);
});

it('a monster that will not live to strike has its blow as things stand', () => {
  const table = facing().set('m1', 'Statuses', { poison: 9, might: 3 }).setHp('m1', 1);
  expect(foretold(table)).toBe(2 * BLOW + 3);
  expect(foretold(table.set('m1', 'Summoned', {}))).toBe(2 * BLOW + 3);
});

it('a wind-up can be sized while a summoned monster lies dead, and spoils no other odds', () => {
  const table = facing().set('m2', 'Summoned', {});
  strikeDown(table, 'm2');
  const before = table.fork().game.odds().forecast(attack());
  expect(foretold(table)).toBe(2 * BLOW);
  expect(table.game.odds().forecast(attack())).toEqual(before);
});

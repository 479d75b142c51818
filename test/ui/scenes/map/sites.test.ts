import { describe, expect, it } from 'vitest';
import type { HeroChoiceView, MapView } from '../../../../src/game/views';
import { itemRule, relicRule } from '../../../../src/ui/text/rules';
import { openApp } from '../../../support/app';
import { CLASSIC_RULES } from '../../../support/rules';
import { ITEM, openFloor, RELICS, type FloorOptions } from './support';

async function visit(site: string, change?: FloorOptions['change']) {
  const s = await openFloor(`####\n#@${site}#\n####`, { change });
  await s.press('right');
  return s;
}

describe('the choice of a hero', () => {
  it("shows each one's dice and item, and takes the one pointed at", async () => {
    const s = await openApp();
    const session = await s.store.startUnsaved({ mode: 'descent', seed: 'oak', name: 'Ada' });
    const { candidates } = session.frame().view as HeroChoiceView;
    s.app.play(session);
    const shown = await s.waitFor('Hero 3');
    const faces = candidates.flatMap(({ dice }) => dice.map(({ value }) => `│ +${value} +│`));
    expect(shown).toMatch(new RegExp(faces.join('.*')));
    for (const { item } of candidates) expect(shown).toContain(CLASSIC_RULES.item(item).name);

    const number = Number(/▶ Hero (\d)/.exec(await s.press('right'))[1]);
    await s.press('enter');
    const { strength, agility } = candidates[number - 1];
    expect((session.frame().view as MapView).hero).toMatchObject({ strength, agility });
    expect(await s.text()).toContain('F L O O R   1');
  });
});

describe('a site on a large screen', () => {
  async function visitAt(site: string, columns: number, rows: number) {
    const s = await openFloor(`####\n#@${site}#\n####`, { columns, rows });
    await s.press('right');
    return s;
  }

  it.each(['m', '&', '%', 'r'])('fills it, and shows the hero there: %s', async (site) => {
    const lines = await (await visitAt(site, 200, 60)).lines();
    expect(lines[1]).toMatch(/^╔.{198}┐$/);
    expect(lines[58]).toMatch(/^└─{198}┘$/);
    expect(lines.join('\n')).toMatch(/^║ +Ada +(Fire|Brask) +║/m);
  });

  it.each([
    [80, 24],
    [100, 30],
    [125, 44],
    [200, 26],
    [90, 60],
  ])('leaves room for every rule of an altar at %ix%i', async (columns, rows) => {
    const lines = await (await visitAt('%', columns, rows)).lines();
    const words = lines
      .map((line) => line.split('║')[1] ?? '')
      .join(' ')
      .replace(/ +/g, ' ');
    for (const id of RELICS) expect(words).toContain(relicRule(CLASSIC_RULES, id, 1));
  });

  it('gives a long name the room that it needs', async () => {
    const name = 'Wilhelmina Featherstone';
    const s = await openFloor('####\n#@&#\n####', { name, columns: 200, rows: 60 });
    expect(await s.press('right')).toMatch(new RegExp(`^║ +${name} +Fire +║`, 'm'));
  });

  it("shows every ware's rule beside its price", async () => {
    const lines = await (await visitAt('m', 200, 60)).lines();
    const rowOf = (name: string) => lines.find((line) => line.includes(name));
    expect(rowOf(CLASSIC_RULES.item(ITEM).name)).toContain(itemRule(CLASSIC_RULES, ITEM, 1));
    expect(rowOf(CLASSIC_RULES.relic(RELICS[0]).name)).toContain(
      relicRule(CLASSIC_RULES, RELICS[0], 1),
    );
  });
});

describe('an altar', () => {
  it('shows every relic, and gives the chosen one', async () => {
    const s = await visit('%');
    for (const id of RELICS) expect(await s.text()).toContain(CLASSIC_RULES.relic(id).name);
    await s.press('down', 'enter');
    expect(s.view().relics).toEqual([RELICS[1]]);
  });

  it('is not answered by keys that were typed ahead', async () => {
    const s = await openFloor('####\n#@%#\n####');
    await s.press('.');
    await s.send('l\r\r11');
    expect(s.scene()).toBe('relic-choice');
  });

  it('takes a click', async () => {
    const s = await visit('%');
    await s.clickOn(CLASSIC_RULES.relic(RELICS[2]).name);
    expect(s.view().relics).toEqual([RELICS[2]]);
  });
});

describe('the merchant', () => {
  it('sells what can be paid for, and then points at Leave', async () => {
    const s = await visit('m', ({ run }) => (run.Satchel.gold = 35));
    expect(await s.text()).toMatch(/needs \d+ gold/);
    expect(await s.press('enter')).toMatch(/sold[^]*▶ \d Leave/);
    expect(s.view()).toMatchObject({ gold: 5, items: { [ITEM]: 1 } });
    await s.press('enter');
    expect(s.scene()).toBe('map');
  });

  it('is left with Esc, and can be visited again from the same cell', async () => {
    const s = await visit('m');
    await s.press('escape');
    expect(s.scene()).toBe('map');
    await s.press('G', 'enter');
    expect(s.scene()).toBe('shop');
  });
});

describe('a campfire', () => {
  it('heals by just what it said it would', async () => {
    const s = await visit('&', ({ hero }) => (hero.Health.current = 1));
    const promised = Number(/Ada 1 to (\d+)/.exec(await s.text())[1]);
    await s.press('enter');
    expect(s.view().hero.hp).toBe(promised);
  });

  it('says what training would bring', async () => {
    const s = await visit('&');
    expect(await s.press('2')).toMatch(/Fire +level 2, \+8 HP, Hellish Rebuke/);
  });

  it('trains a wizard, and makes a moment of the new level', async () => {
    const s = await visit('&');
    expect(await s.press('2', 'enter')).toContain('L E V E L   U P');
    expect(s.view().wizards[0].level).toBe(2);
  });
});

describe('the rival', () => {
  it('names the stake and the prize, and the Duel follows', async () => {
    const s = await visit('r', ({ run }) => (run.Satchel.gold = 50));
    expect(await s.text()).toMatch(/Brask[^]*stakes \d+ gold/);
    expect(await s.text()).toContain(`${CLASSIC_RULES.item(ITEM).name}:`);
    await s.press('enter');
    expect(s.scene()).toBe('duel');
  });
});

import { expect, it } from 'vitest';
import { carelessCampaign } from '../../support/coached';
import { openPlain } from './talk';

it('tells a review in lines, shows a turning point, and practises from it', async () => {
  const { store, talk, runs } = openPlain();
  const { file, id } = await carelessCampaign(store);
  const start = { at: 'review', replay: await store.openReplay(file) } as const;
  const [report] = (await talk(start, [])).replies;
  expect(report).toContain("The chances to win are the expert bot's");
  expect(report).toMatch(/Battle 1: \d+%\. At the last: 0%\.\nFrom \d+% to 0%: the dice/);
  const [, point] = /(\d)\. Battle 1, step 2\. Played: Forfeit\. Better by/.exec(report);

  const { replies } = await talk(start, ['show', point, 'try again', point]);
  expect(replies.join('')).toMatch(/Imp[^]*Played: Forfeit[^]*This is practice/);
  expect((await runs()).flatMap(({ practice }) => practice ?? [])).toEqual([{ run: id, step: 2 }]);
});

it('gives advice, and says only the first time that it marks the run', async () => {
  const { store, talk, runs } = openPlain();
  const session = await carelessCampaign(store, { finish: false });
  const { replies } = await talk({ at: 'run', session }, ['coach', 'coach']);
  expect(replies[1]).toMatch(/as assisted[^]*Cast Firebolt at the Imp: \d+\.\d%/);
  expect(replies[2]).toMatch(/^The coach's advice, best first/);
  expect(await runs()).toMatchObject([{ assisted: true, steps: 2 }]);
});

import { PassThrough } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { LineReader } from '../../../src/ui/plain/line-reader';
import { newRun, openPlain } from './talk';

const campaign = newRun({ mode: 'campaign', seed: 'oak' });

describe('an answer', () => {
  it.each([
    '1',
    ' 1. ',
    'firebolt',
    '  FIREBOLT\r',
    '\ufeffFireBolt',
    'fireb',
    'cast',
    'cast  firebolt',
    'firebolt at imp',
    '１',
  ])('can be %j', async (answer) => {
    const { replies } = await openPlain().talk(campaign, ['deploy fire', answer]);
    expect(replies[2]).toMatch(/^Firebolt hits the Imp/);
  });

  it.each([
    ['0', 'is not a choice'],
    ['99', 'is not a choice'],
    ['-1', 'is not a choice'],
    ['constructor', 'is not a choice'],
    ['skip nonsense', 'is not a choice'],
    ['\u001b[31mred', 'is not a choice'],
    ['x'.repeat(100_000), 'is not a choice'],
    ['2', 'Hellish Rebuke is not available: needs level 2.'],
    ['swap ice', 'Swap is not available: no other wizard.'],
    ['check', 'Which one: check vulnerability or check resistance?'],
    ['', '1. Firebolt'],
  ])('that is wrong asks again, and takes no turn (%#)', async (answer, reply) => {
    const plain = openPlain();
    const { last } = await plain.talk(campaign, ['1', answer]);
    expect(last).toContain(reply);
    expect(last).toContain("Fire's move:");
    expect(last).toMatch(/^[ -~\n…]{1,700}$/);
    expect(await plain.runs()).toMatchObject([{ steps: 1, outcome: null }]);
  });

  it('can aim, swap or change the target in one line', async () => {
    const opening = ['1'];
    const script = ['ice', 'cone b', 'target imp a', 'swap fire'];
    let reached = false;
    const { all } = await openPlain().talk(campaign, (said) => {
      reached ||= said.includes('Battle 2');
      return reached ? script.shift() : opening[0];
    });
    expect(all).toMatch(
      /Cone of Cold hits Imp B[^]*aiming at Imp B[^]*aiming at Imp A[^]*Fire takes over from Ice/,
    );
  });

  it.each([
    [campaign, ['1', 'forfeit'], 'You forfeited'],
    [newRun({ mode: 'descent', seed: 'oak', name: 'Ada' }), ['1', 'abandon'], 'You abandoned'],
  ])('that gives up is confirmed first (%#)', async (start, answers, ending) => {
    const plain = openPlain();
    await plain.talk(start, [...answers, 'no']);
    expect(await plain.runs()).toMatchObject([{ outcome: null }]);
    expect((await plain.talk(start, [...answers, 'Y'])).last).toContain(ending);
  });
});

it('reads lines however they end, and wherever the chunks break', async () => {
  const input = new PassThrough();
  const reader = new LineReader(input);
  const lines = (async () => [
    await reader.line(),
    await reader.line(),
    await reader.line(),
    await reader.line(),
    await reader.line(),
  ])();
  for (const byte of Buffer.from('\ufeff龍\r\n\r\nb\nlast')) {
    input.write(Buffer.of(byte));
    await new Promise(setImmediate);
  }
  input.end();
  expect(await lines).toEqual(['龍', '', 'b', 'last', null]);
});

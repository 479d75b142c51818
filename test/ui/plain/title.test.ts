import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chapterTitle, historyLines } from '../../../src/ui/text/history';
import { CLASSIC_RULES } from '../../support/rules';
import { newRun, openPlain, wanderer } from './talk';

const title = { at: 'title' } as const;
const campaign = newRun({ mode: 'campaign', seed: 'oak' });

async function withForfeitedRun() {
  const plain = openPlain();
  await plain.talk(campaign, ['1', 'skip', 'forfeit', 'yes']);
  return plain;
}

describe('the title', () => {
  it('continues a run where it was left', async () => {
    const plain = openPlain();
    const { replies } = await plain.talk(campaign, ['1', 'skip', 'quit']);
    const { replies: later } = await plain.talk(title, ['continue']);
    expect(later[0]).toContain('5. Continue: Campaign, battle 1');
    expect(later[1]).toContain(replies[2].match(/The Imp slashes.*/)?.[0]);
    expect(later[1]).toContain("Fire's move:");
  });

  it('says why a run in use cannot be continued, and carries on', async () => {
    const plain = openPlain();
    const session = await plain.store.startRun({ mode: 'campaign', seed: 'oak' });
    session.submit(session.frame().actions[0]);
    const { last } = await plain.talk(title, ['continue']);
    session.close();
    expect(last).toContain(`${session.id}`);
    expect(last).toContain('Type a number or a name:');
  });

  it('marks the tutorial until it is finished, which leaves no run', async () => {
    const plain = openPlain();
    const pupil = wanderer('pupil', /Explore|Descend|Attack|Firebolt|Fight/);
    const { replies, last, all } = await plain.talk(title, (said) => {
      if (said.startsWith('BattleCode')) return 'tutorial';
      return said.includes('Type a number or a name:') ? undefined : pupil(said);
    });
    expect(replies[0]).toContain('New here?');
    expect(replies[1]).toContain('Tutor: You are a knight');
    expect(all).toMatch(/Tutor: A battle![^]*"unchecked": [^]*Tutor: A draft/);
    expect(last).toMatch(/\. Tutorial\n/);
    expect(await plain.runs()).toEqual([]);
  });

  it('changes settings in the file', async () => {
    const plain = openPlain();
    const { last } = await plain.talk(title, ['settings', 'hints', 'theme light']);
    expect(last).toMatch(/Hints: off[^]*Theme.*: light/);
    expect(JSON.parse(readFileSync(plain.home.settingsFile, 'utf8'))).toMatchObject({
      hints: false,
      theme: 'light',
    });
  });
});

describe('looking back', () => {
  it('lists the history, with the record and the summary', async () => {
    const plain = await withForfeitedRun();
    const { replies } = await plain.talk(title, ['history', '1', 'summary']);
    expect(replies[1]).toMatch(
      /Campaign: 0 wins in 1 run \(win rate 0%\)[^]*1\. .*forfeited.*seed oak/,
    );
    expect(replies[3]).toMatch(
      /Seed: oak[^]*You forfeited in battle 1[^]*Fire: level 1[^]*fought an imp[^]*The last turns[^]*The Imp slashes/,
    );
    const list = await plain.store.listRuns();
    expect(historyLines(CLASSIC_RULES, list)[1]).toContain(list.runs[0].id);
  });

  it("tells a Descent's way down in its summary", async () => {
    const plain = openPlain();
    const descent = newRun({ mode: 'descent', seed: 'oak', name: 'Zoë 龍' });
    await plain.talk(descent, wanderer('oak', /Explore|Descend|Attack|Fight/));
    const [run] = await plain.runs();
    const text = (await plain.store.readSummary(run))?.text;
    expect(text).toMatch(
      /Zoë 龍 was slain by [^]*Party\n {2}Zoë 龍: level [^]*The way down[^]*Floor 1: [^]*Fought /,
    );
    expect(text).toContain(`Floor ${run.stage}: `);
  });

  it('names the monsters of a chapter, or the rival', () => {
    const titles = [['Ghoul', 'Imp', 'Imp'], []].map((names) =>
      chapterTitle(CLASSIC_RULES, { kind: 'battle', number: 4, step: 9, names }),
    );
    expect(titles).toEqual(['Battle 4: Ghoul and Imp x2', 'Battle 4: the rival']);
  });

  it('steps through a replay in both directions', async () => {
    const plain = await withForfeitedRun();
    const replay = await plain.store.openReplay((await plain.runs())[0].id);
    const { replies } = await plain.talk({ at: 'replay', replay }, [
      '',
      'next',
      'previous',
      'end',
      'next',
      'jump battle 1',
      'step 9',
      'step 2',
      'inspector',
    ]);
    expect(replies[1]).toContain('Fire takes the field.');
    expect(replies[2]).toContain('The Imp slashes');
    expect(replies[3]).toContain('Step 1 of 3');
    expect(replies[4]).toMatch(/The Imp slashes[^]*You forfeited[^]*Score: /);
    expect(replies[5]).toContain('this is the end');
    expect(replies[6]).toContain('Step 0 of 3');
    expect(replies[7]).toContain('from 0 to 3');
    expect(replies[9]).toMatch(/Step 2:[^]* led to /);
  });

  it('offers the same seed again at the end', async () => {
    const plain = openPlain();
    await plain.talk(campaign, ['1', 'forfeit', 'yes', 'same seed']);
    expect((await plain.runs()).map(({ seed }) => seed)).toEqual(['oak', 'oak']);
  });
});

import { describe, expect, it } from 'vitest';
import type { Handicap } from '../../src/bots/bot';
import { makeBot } from '../../src/bots/registry';
import { attack as hit } from '../../src/content/shorthand';
import type { Game } from '../../src/game/types';
import { BRUTE, POST, standardWith } from '../support/content';
import { arena, floor, HP, technique, type Setting } from '../support/descent';
import { STANDARD_RULES } from '../support/rules';

const choice = (game: Game, without: Handicap | null = null, seed = '') =>
  makeBot('descent', 'expert', { seed, without })(game);

const cut = (share: number) => ({ ...STANDARD_RULES.move('challenge'), effects: [hit(share)] });
const ruleset = standardWith({ techniques: { nick: cut(20), hew: cut(400) } });

function offering(kind: string, choices: string[], setting: Setting = {}) {
  const table = floor(['@'], { heroClass: 'knight', ruleset, ...setting });
  return table.set('run', 'Draft', { kind, choices, waiting: [] }).game;
}

describe('the expert', () => {
  it('uses a technique that it has never heard of, unless it is barred', () => {
    const { game } = arena([POST], { heroClass: 'knight', techniques: ['nick', 'hew'], ruleset });
    expect(choice(game)).toEqual(technique('hew', 'm1'));
    expect(choice(game, 'technique').type).not.toBe('technique');
  });

  it('drafts by the data, and gives up its worst technique for room', () => {
    const techniques = ['pommel', 'nick', 'disarm', 'shield-bash'];
    expect(choice(offering('technique', ['rally', 'hew'], { techniques }))).toEqual({
      type: 'draft',
      choice: 'hew',
      replace: 'nick',
    });
  });

  it('takes the gold when all that is offered would make things worse', () => {
    const game = offering('spell', ['firebolt'], { spells: ['firebolt+'] });
    expect(choice(game)).toEqual({ type: 'pass' });
  });

  it('takes the relic that goes with its build', () => {
    const taken = (setting: Setting) => {
      const table = floor(['@'], {
        heroClass: 'knight',
        wizards: ['fire', 'necrotic'],
        ...setting,
      });
      return choice(table.set('run', 'Offer', { relics: ['bellows', 'plague-mask'] }).game).relic;
    };
    const builds = [{ spells: ['kindling', 'smoulder'] }, { spells: ['foul-touch', 'contagion'] }];
    expect(builds.map(taken)).toEqual(['bellows', 'plague-mask']);
  });

  it('picks any of the offers, and never the gold, without drafting', () => {
    const game = offering('technique', ['nick', 'hew', 'rally']);
    const picks = Array.from(
      { length: 30 },
      (_, seed) => choice(game, 'drafting', `${seed}`).choice,
    );
    expect(new Set(picks)).toEqual(new Set(['nick', 'hew', 'rally']));
  });

  it.each([
    ['a ward that it could go on growing', BRUTE, HP, { ward: 500 }],
    ['a harmless monster that will split', 'splitting-slime', 2, { ward: 500, poise: 40 }],
  ])('does not put off a victory for %s', (_, kind, hp, statuses) => {
    const table = arena([kind], { heroClass: 'knight', techniques: ['bulwark', 'iron-weight'] });
    table.setHp('m1', hp).set('hero', 'Statuses', statuses);
    while (table.view.scene === 'battle' && table.view.round < 15) table.play(choice(table.game));
    expect(table.view.scene).toBe('draft');
  });
});

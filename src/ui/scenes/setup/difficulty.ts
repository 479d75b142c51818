import type { Ruleset } from '../../../content/ruleset';
import { rungRule } from '../../text/rules';
import { fit, Menu, Pane, span, type MenuItem, type Text, type Ui } from '../../widgets';
import { openPage } from './questions';

const MOST_ROWS = 8;
const RULE_ROWS = 4;

function ruleOf(ruleset: Ruleset, rung: number): Text {
  if (rung === 0) return 'The Descent as it is, with no rule added.';
  const below = rung === 2 ? 'The rule of 1 holds' : `The rules of 1 to ${rung - 1} hold`;
  return [rungRule(ruleset, rung), rung > 1 ? span(`\n${below} too.`, 'dim') : ''];
}

/** Offers the rungs up to `highest`, and starts at that one. */
export function askDifficulty(
  ui: Ui,
  ruleset: Ruleset,
  highest: number,
  done: (difficulty: number) => void,
): void {
  const names = ['Ordinary', ...ruleset.ladder.slice(0, highest).map(({ name }) => name)];
  const items = names.map((name, rung): MenuItem => ({
    label: [fit(`${rung}`, 2, 'right'), `  ${name}`],
    about: ruleOf(ruleset, rung),
    choose: () => done(rung),
  }));
  const page = {
    place: ['Descent'],
    title: 'How hard?',
    intro: 'Each difficulty adds one rule, and a win opens the next.',
  };
  const height = Math.min(items.length, MOST_ROWS);
  const { scene, panel, top } = openPage(ui, page, height + 1 + RULE_ROWS, {
    contexts: ['menu'],
    hints: { vertical: 'move', select: 'choose', help: 'help', back: 'back' },
  });
  const menu = new Menu({ parent: panel, top, height }, () => items);
  menu.selected = highest;
  new Pane({
    parent: panel,
    top: top + height + 1,
    paint: (canvas) => canvas.paragraph(menu.current?.about ?? '', { style: 'info' }),
  });
  scene.setPanels(panel);
}

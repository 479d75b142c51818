import { expect, it } from 'vitest';
import { Random } from '../../../src/core/random';
import { ROLES } from '../../../src/ui/widgets/theme/palettes';
import type { Scene } from '../../../src/ui/widgets';
import { openScreen } from '../../support/screen';

it('leaves the same screen after scattered changes as a whole redraw does', async () => {
  const random = Random.stream('scatter', 'test');
  const marks = [];
  const scene: Scene = {
    draw: (canvas) => marks.forEach(({ x, y, text, style }) => canvas.write(x, y, { text, style })),
    key: () => false,
    hints: () => [],
  };
  const [stepwise, whole] = [openScreen(), openScreen()];
  stepwise.ui.push(scene);
  for (let mark = 0; mark < 600; mark++) {
    marks.push({
      x: random.pick([0, 79, random.between(0, 79)]),
      y: random.between(0, 22),
      text: random.chance(2) ? '李' : random.pick(['#', '··', 'a b']),
      style: {
        role: random.pick(ROLES.slice(0, 5)),
        bold: random.chance(20),
        inverse: random.chance(20),
      },
    });
    if (mark % 20 === 19) stepwise.ui.draw();
  }
  whole.ui.push(scene);
  expect(await stepwise.cells()).toEqual(await whole.cells());
});

import { expect, it } from 'vitest';
import { accuracyLine } from '../../../src/ui/text/coach/review';

const areas = [{ area: 'battle', decisions: 50, mistakes: 5, loss: 0.2 }];
const lineFor = (skill: number) => accuracyLine({ accuracy: 0.9, areas, skill });

it('says how much of what the choices did it cannot trace to a mistake', () => {
  expect(lineFor(-0.22)).toBe('Accuracy 90%: 5 mistakes in 50 decisions, for 20 points.');
  expect(lineFor(-0.5)).toContain('The other 30 went on small slips, or on dangers');
  expect(lineFor(0.3)).toContain('too gloomy');
});

import type { Prompt } from '../../../inspector/explain/line';
import { PROMPTS, QUESTIONS, type Question } from '../../../inspector/questions';
import { Mistake, orMistake } from '../../../inspector/vocabulary';
import { Popup, type Text, TextInput, type Ui, choose, span, wrapAll } from '../../widgets';

const WIDTH = 66;

export function offerQuestions(ui: Ui, ask: (question: Question) => void): void {
  const items = QUESTIONS.map((question) => ({
    label: question.words,
    about: question.about,
    command: `inspector-${question.id}` as const,
    choose: () => ask(question),
  }));
  choose(ui, { title: 'Ask the inspector', items, explained: true });
}

/** Opens a box to type in. It stays open, and says why, for as long as `take` throws a `Mistake`. */
export function openPrompt(ui: Ui, prompt: Prompt, take: (typed: string) => void): void {
  const { title, example, help } = PROMPTS[prompt];
  let problem: string | null = null;
  const lines = (): Text[] =>
    wrapAll([problem === null ? span(help, 'dim') : span(problem, 'warn')], WIDTH);
  const popup = new Popup(ui, {
    label: title,
    size: () => [WIDTH, lines().length + 2],
    // Every letter is for the box, so none may be looked up as a command.
    contexts: [],
    hints: { enter: 'go', escape: 'cancel' },
    paint: (canvas) => canvas.foot(canvas.height - 2).lines(lines()),
    onKey({ name }) {
      if (name === 'escape') popup.destroy();
      else if (name !== 'enter') return false;
      else {
        const result = orMistake(() => take(input.value));
        if (result instanceof Mistake) problem = result.message;
        else popup.destroy();
      }
      return true;
    },
  });
  const input = new TextInput({ parent: popup.panel, height: 1 }, example);
  popup.setPanels(input);
}

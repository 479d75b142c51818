import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Prompt } from '../explain/line';
import { PROMPTS, QUESTIONS, TITLES } from '../questions';
import { Mistake, orMistake } from '../vocabulary';
import { QUESTION_KEYS } from './keys';
import { RowList, rowsOf } from './rows';
import type { RunView } from './run-view';

function PromptForm({ view, prompt }: { view: RunView; prompt: Prompt }): JSX.Element {
  const { title, example, help } = PROMPTS[prompt];
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    const result = orMistake(() => view.inquiry.take(prompt, input.current?.value ?? ''));
    setProblem(result instanceof Mistake ? result.message : '');
    view.changed();
  }
  return (
    <form class="prompt" onSubmit={submit}>
      <input
        id={prompt}
        ref={input}
        aria-label={title}
        title={help}
        placeholder={example}
        maxLength={200}
        autocomplete="off"
        spellcheck={false}
        onInput={() => setProblem('')}
        onKeyDown={({ key }) => key === 'Escape' && document.getElementById('answer')?.focus()}
      />
      <button tabIndex={-1}>{title}</button>
      <p class="removed" role="alert">
        {problem}
      </p>
    </form>
  );
}

/** The questions, and the answer to the latest. */
export function Answer({ view }: { view: RunView }): JSX.Element {
  const { topic, lines, depth } = view.inquiry;
  const questions = QUESTIONS.map(
    ({ id, words, about, link }) =>
      'about' in link && (
        <button
          id={`ask-${id}`}
          title={`${words} ${about} Key: ${QUESTION_KEYS[id]}`}
          aria-pressed={topic?.about === link.about}
          onClick={() => view.ask(link)}
        >
          {TITLES[link.about]}
        </button>
      ),
  );
  return (
    <section id="inquiry">
      <nav aria-label="Questions">
        {questions}
        <PromptForm view={view} prompt="find" />
      </nav>
      <h2>
        {topic && TITLES[topic.about]}
        <button
          id="previous"
          title="Key: Esc"
          aria-disabled={depth < 2}
          onClick={() => view.back()}
        >
          ← Previous answer
        </button>
      </h2>
      {topic?.about === 'breakpoints' && <PromptForm view={view} prompt="break" />}
      <RowList
        id="answer"
        label="The answer"
        about={topic}
        rows={rowsOf(lines, (link) => view.follow(link))}
      />
    </section>
  );
}

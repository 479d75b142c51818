import { type Ui, choose, span } from '../../widgets';
import { chapterTitle } from '../../text/history';
import type { Player } from './player';

/** The floors and battles of a run, to play from. It opens on the present step, so Enter plays on. */
export function openChapters(ui: Ui, player: Player, tryAgain: () => void): void {
  const { ruleset, chapters, lastStep } = player.replay;
  const indent = chapters.some(({ kind }) => kind === 'floor') ? '  ' : '';
  const stops = [
    { label: 'The start', step: 0 },
    ...chapters.map((chapter) => {
      const { kind, step } = chapter;
      const title = chapterTitle(ruleset, chapter);
      return { label: kind === 'floor' ? span(title, 'heading') : indent + title, step };
    }),
    { label: 'The end', step: lastStep },
  ];
  const present = stops.findLastIndex(({ step }) => step <= player.step) + (player.atEnd ? 0 : 1);
  if (!player.atEnd)
    stops.splice(present, 0, { label: span('Play on from here', 'good'), step: player.step });
  const items = stops.map(({ label, step }) => ({
    label,
    choose: () => {
      player.seek(step);
      if (!player.atEnd) player.play();
    },
  }));
  const practice = { label: 'Try again from here, for practice', choose: tryAgain };
  choose(ui, { title: 'Play from', items: [practice, ...items], selected: present + 1 });
}

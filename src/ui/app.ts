import type { Launch } from './launch';
import { looksOf } from './scenes/settings/looks';
import { Navigation } from './scenes/navigation';
import { exitStatusFor, watchProcess } from './terminal/signals';
import { Terminal } from './terminal/terminal';
import { Ui } from './widgets';

/** The full-screen game. It resolves when the player quits, with the terminal as it was found. */
export function runScreen(launch: Launch): Promise<void> {
  return new Promise((resolve, reject) => {
    const terminal = new Terminal({ input: process.stdin, output: process.stdout });
    const ui = new Ui(terminal, looksOf(launch.settings.current));
    const close = (): void => {
      unwatch();
      terminal.close();
      ui.stop();
    };
    const stop = (status: number): void => {
      close();
      process.exit(status);
    };
    const { suspend, unwatch } = watchProcess(terminal, stop);
    ui.onControl = (key) => (key === 'ctrl-z' ? suspend() : stop(exitStatusFor('SIGINT')));
    const navigation = new Navigation(ui, launch, (error) => {
      close();
      if (error) reject(error);
      else resolve();
    });
    navigation.begin();
  });
}

import type { ShownFrame } from '../../game/shown';
import { Failure } from '../../storage/failure';
import type { SettingsFile } from '../../storage/settings/types';
import type { Replay, RunEntry, Session, Store } from '../../storage/types';
import { partyIn, type App, type Guide, type ShowsGame } from './app-context';
import type { Launch, ModeOptions } from '../launch';
import { titleScene } from './title/title';
import { type Key, type Pane, type Scene, type Ui, inform } from '../widgets';

/** Opens each screen. All but the title load on first use, which keeps the launch short. */
export class Navigation implements App {
  readonly store: Store;
  readonly settings: SettingsFile;
  readonly rules: Launch['rules'];
  readonly inspectorUrl: string | null;
  readonly onReplayStep: Launch['onReplayStep'];
  readonly hireAnalyst: Launch['hireAnalyst'];
  private readonly sheets = new Map<string, Scene>();

  constructor(
    readonly ui: Ui,
    private readonly launch: Launch,
    private readonly end: (bug?: unknown) => void,
  ) {
    this.store = launch.store;
    this.settings = launch.settings;
    this.rules = launch.rules;
    this.inspectorUrl = launch.inspectorUrl;
    this.onReplayStep = launch.onReplayStep;
    this.hireAnalyst = launch.hireAnalyst;
    // A key that no scene has used bubbles all the way up to the screen.
    ui.screen.on('element keypress', (_: Pane, { command }: Key) => {
      if (command === 'help') this.showHelp();
      if (command === 'build') this.showBuild();
      if (command === 'compendium') this.showCompendium();
    });
  }

  begin(): void {
    const { start } = this.launch;
    if (start.at === 'title') this.showTitle();
    else if (start.at === 'new-run') this.newRun(start.options);
    else if (start.at === 'trial')
      this.attempt(async () => (await import('./setup/trial')).playTrial(this, start.trial));
    else if (start.at === 'run') this.resume(start.session, start.passedOver);
    else if (start.at === 'review') this.review(start.replay);
    else this.watch(start.replay);
    // The title has a place of its own for the address.
    if (this.inspectorUrl && start.at !== 'title')
      this.ui.announce(`The inspector is at ${this.inspectorUrl}`);
    // A screen that the command line went straight to has nothing beneath it.
    this.ui.onEmpty = () => ('replay' in start ? this.quit() : this.showTitle());
  }

  private resume(session: Session, passedOver: string | undefined): void {
    this.attempt(async () => {
      const { Play } = await import('./play/play');
      new Play(this, session).begin();
      if (!passedOver) return;
      inform(this.ui, 'This may not be your latest run', passedOver);
      this.ui.guardInput();
    });
  }

  showTitle(): void {
    this.ui.reset(titleScene(this, this.launch.version));
  }

  showHelp(frame?: ShownFrame): void {
    this.attempt(async () => {
      const { contexts } = this.ui;
      const { HelpScene } = await import('./help/help');
      const ruleset = frame?.view.ruleset ?? (await this.store.ruleset(this.rules));
      this.ui.push(new HelpScene(this.ui, contexts, ruleset, frame));
    });
  }

  showBuild(): void {
    const party = this.frame && partyIn(this.frame);
    if (party)
      this.toggle('build', async () => (await import('./build-sheet')).buildScene(this.ui, party));
  }

  showCompendium(): void {
    const { frame } = this;
    this.toggle('compendium', async () => {
      const ruleset = frame?.view.ruleset ?? (await this.store.ruleset(this.rules));
      return (await import('./compendium')).compendiumScene(this.ui, ruleset, frame);
    });
  }

  showSettings(): void {
    this.attempt(async () =>
      this.ui.push((await import('./settings/settings')).settingsScene(this)),
    );
  }

  newRun(options: ModeOptions): void {
    this.attempt(async () => (await import('./setup/new-run')).askAndStart(this, options));
  }

  play(opening: Session | Promise<Session>, guide?: Guide): void {
    this.attempt(async () => {
      const session = await opening;
      const { Play } = await import('./play/play');
      new Play(this, session, guide).begin();
    });
  }

  watch(opening: Replay | Promise<Replay>, from = 0): void {
    this.attempt(async () => {
      const replay = await opening;
      const { ReplayScene } = await import('./replay');
      this.ui.push(new ReplayScene(this, replay, from));
    });
  }

  review(opening: Replay | Promise<Replay>, listed?: RunEntry): void {
    this.attempt(async () => {
      const replay = await opening;
      (await import('./review/review')).openReview(this, replay, listed);
    });
  }

  attempt(work: () => Promise<unknown>): void {
    this.ui.hold(
      work().catch((error: unknown) => {
        if (!(error instanceof Failure)) return this.end(error);
        inform(this.ui, 'That did not work', error.message);
        this.ui.guardInput();
      }),
    );
  }

  quit(): void {
    this.end();
  }

  private get frame(): ShownFrame | undefined {
    return this.ui.scenes.findLast((it): it is Pane & ShowsGame => 'shownFrame' in it)?.shownFrame;
  }

  /** The key of a sheet closes it if it is at the front, and never opens a second copy. */
  private toggle(name: string, make: () => Promise<Scene>): void {
    const open = this.sheets.get(name);
    const closes = open !== undefined && open === this.ui.top;
    if (open && !open.destroyed) open.destroy();
    if (closes) return;
    this.attempt(async () => {
      const scene = await make();
      this.sheets.set(name, scene);
      this.ui.push(scene);
    });
  }
}

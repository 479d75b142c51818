import { version } from '../../package.json';
import { findHome } from '../storage/home';
import { openStore } from '../storage/store';
import type { Session } from '../storage/types';
import type { InspectorServer } from '../inspector/server';

/** What the commands share: the player's files, the run in hand and the browser's inspector. */
export class Context {
  readonly version = version;
  readonly home = findHome();
  readonly store = openStore({
    home: this.home,
    rulesets: async () => (await import('../content/shipped')).SHIPPED,
    loadSummarize: async () => (await import('../ui/text/summary')).summarize,
    onSession: (session) => {
      this.session = session;
      this.inspector?.watch(session);
    },
  });
  /** The latest to be opened. */
  session: Session | null = null;
  inspector: InspectorServer | null = null;

  /** Serves the inspector if `--inspect` was given, and returns its address. */
  async inspect(port: number | true | undefined): Promise<string | null> {
    if (port === undefined) return null;
    const { serveInspector } = await import('../inspector/server');
    const { NARRATOR } = await import('../ui/scenes/inspector/narrator');
    this.inspector = await serveInspector(port === true ? 0 : port, NARRATOR);
    return this.inspector.url;
  }

  close(): void {
    this.session?.close();
    this.inspector?.close();
  }
}

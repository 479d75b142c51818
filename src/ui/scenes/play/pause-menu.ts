import type { Action } from '../../../core/actions';
import type { ShownFrame } from '../../../game/shown';
import type { Session } from '../../../storage/types';
import { menuOf, quitEntry } from '../../menus/menu';
import type { Command } from '../../terminal/keys';
import { choose, confirm, inform, plainText, span, type MenuItem, type Ui } from '../../widgets';
import { partyIn, type App } from '../app-context';
import { explain } from '../battle/explain';
import { askCoach } from './coaching';

/** If the last step could not be stored, asks what to do before play goes on. */
export function reportFailedSave(ui: Ui, session: Session): void {
  if (session.saving !== 'failed') return;
  choose(ui, {
    title: span('The run could not be saved', 'danger'),
    body: `${session.saveProblem}\n\nWhat was saved before is safe.`,
    needsAnswer: true,
    items: [
      { label: 'Try again', choose: () => retrySaving(ui, session) },
      { label: 'Play on without saving', choose: () => session.playUnsaved() },
    ],
  });
  ui.guardInput();
}

function retrySaving(ui: Ui, session: Session): void {
  if (session.retry()) return;
  if (session.saving === 'failed') reportFailedSave(ui, session);
  else inform(ui, 'The run is still not saved', session.saveProblem ?? '');
}

function giveUpItem(ui: Ui, session: Session, submit: (action: Action) => void): MenuItem[] {
  const { label, action, confirm: question = '' } = quitEntry(session.frame()) ?? {};
  if (!label || !action) return [];
  const ask = (): void =>
    confirm(ui, `${plainText(label)}?`, question, plainText(label), () => submit(action));
  return [{ label, choose: ask }];
}

function explainItem(ui: Ui, frame: ShownFrame): MenuItem[] {
  const { view } = frame;
  if (view.scene !== 'battle') return [];
  return [
    {
      label: 'Explain this battle',
      command: 'explain',
      choose: () => explain(ui, view, menuOf(frame)),
    },
  ];
}

export function openPauseMenu(
  app: App,
  session: Session,
  submit: (action: Action) => void,
  reload?: () => void,
): void {
  const { ui } = app;
  // The menu says whether the run is saved, and its file may have changed since the last step.
  if (session.saving === 'on') session.retry();
  const unsaved = session.id !== null && session.saving !== 'on';
  const leaving = (label: string, command: Command, leave: () => void): MenuItem => ({
    label,
    command,
    choose: unsaved
      ? () => confirm(ui, `${label}?`, 'The steps since the last save will be lost.', label, leave)
      : leave,
  });
  const build: MenuItem = { label: 'Build', command: 'build', choose: () => app.showBuild() };
  const status = unsaved
    ? span('This run is not being saved.', 'warn')
    : span('Saved. You can leave now and continue later.', 'dim');
  choose(ui, {
    title: 'Menu',
    body: session.id === null ? undefined : status,
    items: [
      { label: 'Back to the game', choose: () => undefined },
      ...(unsaved ? [{ label: 'Try saving again', choose: () => retrySaving(ui, session) }] : []),
      ...(reload
        ? [{ label: 'Load the mod again', command: 'reload' as const, choose: reload }]
        : []),
      ...explainItem(ui, session.shown()),
      ...(partyIn(session.shown()) ? [build] : []),
      { label: 'Compendium', command: 'compendium', choose: () => app.showCompendium() },
      { label: 'Ask the coach', command: 'advice', choose: () => askCoach(app, session, submit) },
      { label: 'Help', command: 'help', choose: () => app.showHelp(session.shown()) },
      { label: 'Settings', command: 'settings', choose: () => app.showSettings() },
      ...giveUpItem(ui, session, submit),
      leaving('Title screen', 'title-screen', () => app.showTitle()),
      leaving('Quit', 'quit', () => app.quit()),
    ],
  });
}

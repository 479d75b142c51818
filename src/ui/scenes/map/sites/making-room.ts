import type { Entry } from '../../../menus/entry';
import { numbered } from '../../../widgets';
import type { Host } from '../../host';
import { browse, type Page } from '../browser';
import { take } from '../entries';

/** Asks which technique gives way to a new one, and shows the two rules together. */
export function makeRoomFor(
  host: Host,
  { label, detail = '', about = '', choices = [] }: Entry,
): void {
  const pages = choices.map((old): Page => ({
    label: old.name,
    text: [
      [old.label, ', ', old.detail ?? ''],
      old.about ?? '',
      '',
      ['Learn ', label, ', ', detail],
      about,
    ],
    choose: () => take(host, old),
  }));
  browse(host.ui, {
    title: 'Which technique makes room?',
    pages: numbered(pages),
    empty: '',
    verb: 'give it up',
    opener: 'back',
  });
  host.ui.guardInput(true);
}

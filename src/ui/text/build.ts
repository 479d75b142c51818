import type { Shown } from '../../game/shown';
import type { PartyView } from '../../game/views';
import type { Text } from '../widgets/text';
import { partyOf } from './names';
import { sheetOf } from './sheets';

/** The present build, as paragraphs. */
export function buildLines(view: Shown<PartyView>): Text[] {
  return partyOf(view).flatMap(({ id }) => sheetOf(view, id));
}

import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import { ployEntries } from '../../menus/ploy-menu';
import { listOf } from '../../text/phrases';
import { ruleOf } from '../../text/things';
import { plainText, span, type Text } from '../../widgets';
import type { Host } from '../host';
import { costLines } from './costs';
import { foesOf, type Prize } from './prizes';

const NEWS_LINES = 2;

/** What the last walk or rest brought, for a screen on which the cost covers the log. */
export function newsOf({ log, frame, previous }: Host): Text[] {
  if (!['map', 'camp'].includes(previous?.view.scene ?? '')) return [];
  const fresh = log.filter(({ step }) => step === frame.step).slice(-NEWS_LINES);
  return fresh.map(({ text }) => span(plainText(text), 'info'));
}

/** A prize's cost, the ploys against those who are in the way, and what it is good for. */
export function aboutPrize({ frame, ui }: Host, view: Shown<MapView>, prize: Prize): Text[] {
  const { thing } = prize;
  const ploys = new Set(ployEntries(frame, view, foesOf(view, prize)).map(({ name }) => name));
  const key = span(ui.keys.label('ploys'), 'key');
  const isPlain = !thing || ['gate', 'gold', 'obelisk'].includes(thing.kind);
  const rule = isPlain ? '' : ruleOf(view, thing);
  return [
    ...costLines(view, prize),
    ploys.size > 0 ? ['Ploy (', key, `): ${listOf([...ploys], 'or')}.`] : '',
    rule && span(rule, 'dim'),
  ].filter(Boolean);
}

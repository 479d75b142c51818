import type { Shown } from '../../game/shown';
import type { PartyView } from '../../game/views';
import { buildLines } from '../text/build';
import { Scene, TextBox, type Ui } from '../widgets';

/** The present build on one screen. The caller pushes it. */
export function buildScene(ui: Ui, view: Shown<PartyView>): Scene {
  const scene: Scene = new Scene({ screen: ui.screen, commands: { back: () => scene.destroy() } });
  scene.setPanels(new TextBox({ parent: scene, border: 'line' }, () => buildLines(view)));
  return scene;
}

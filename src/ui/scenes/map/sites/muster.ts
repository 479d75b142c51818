import { menuOf } from '../../../menus/menu';
import { promptOf } from '../../../text/heading';
import { Menu, MENU_HINTS, Scene } from '../../../widgets';
import { addHeading } from '../../heading';
import type { GameScene, Host } from '../../host';
import { itemsOf } from '../entries';

export function musterScene(host: Host): GameScene {
  const scene = new Scene({ screen: host.ui.screen, contexts: ['menu', 'picker'] });
  addHeading(scene, () => host);
  const label = (): string => promptOf(host.frame);
  const menu = new Menu({ parent: scene, top: 1, border: 'line', label, hints: MENU_HINTS }, () =>
    itemsOf(host, menuOf(host.frame)),
  );
  scene.setPanels(menu);
  return scene;
}

import type { GameScene, Host } from '../host';
import { MapScene } from './map-scene';
import { heroChoiceScene } from './sites/hero-choice';
import { SiteScene } from './sites/site-scene';

/** Every scene of the Descent that is not a fight. */
export function descentScene(host: Host): GameScene {
  const { scene } = host.frame.view;
  if (scene === 'map') return new MapScene(host);
  return scene === 'hero-choice' ? heroChoiceScene(host) : new SiteScene(host);
}

import type { Menu, Scene, Ui } from '.';

/** A scene that Esc closes, and whose other keys all go to one menu. */
export function menuScene(ui: Ui, menu: Pick<Menu, 'key'>, parts: Omit<Scene, 'key'>): Scene {
  const scene: Scene = {
    ...parts,
    key(key) {
      if (key.command !== 'back') return menu.key(key);
      ui.close(scene);
      return true;
    },
  };
  return scene;
}

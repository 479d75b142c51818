import { clamp } from '../../../core/lists';
import type { PublicEntity } from '../../../game/types';
import { SIGNS, aliasOf, dataText, kindOfChange } from '../../../inspector/changes';
import type { Topic } from '../../../inspector/explain/line';
import type { Subject } from '../../../inspector/subject';
import { type Canvas, List, type PaneOptions, type Row, type Text, span } from '../../widgets';
import { ROLES, hanging } from './panel';

/** Every entity on a row, and the chosen one opened to show its components. */
export class EntityPanel extends List {
  private chosen: string | null = null;
  /** How far the player has scrolled into an entity that is taller than the panel, and can. */
  private into = 0;
  private overflow = 0;

  constructor(
    options: PaneOptions,
    private readonly subject: Subject,
    private readonly ask: (topic: Topic) => void,
  ) {
    const note = (): string => `${subject.cursor.instant.entities.length} known`;
    super({ ...options, label: 'Entities', note });
  }

  /** The id of the entity that is open. */
  get opened(): string | undefined {
    return this.subject.cursor.instant.entities[this.openIndex()]?.id;
  }

  override move(by: number): void {
    const into = clamp(this.into + by, 0, this.overflow);
    if (into !== this.into) return void (this.into = into);
    const { entities } = this.subject.cursor.instant;
    this.choose(entities[clamp(this.openIndex() + by, 0, entities.length - 1)]);
  }

  protected override wheel(way: 1 | -1): void {
    this.move(way);
  }

  protected override rows({ width, height }: Canvas): Row[] {
    const { entities } = this.subject.cursor.instant;
    const index = this.openIndex();
    const list = entities.map((entity, row): Row => ({
      text: this.heading(entity, row === index),
      selected: this.focused && row === index,
      click: () => {
        this.focus();
        this.choose(entity);
      },
    }));
    const parts = entities[index] ? this.componentRows(entities[index], width) : [];
    list.splice(index + 1, 0, ...parts);
    this.overflow = Math.max(0, parts.length + 1 - height);
    this.reveal(index, index + parts.length);
    this.childBase += Math.min(this.into, this.overflow);
    return list;
  }

  private choose(entity?: PublicEntity): void {
    if (!entity || entity.id === this.chosen) return;
    [this.chosen, this.into, this.overflow] = [entity.id, 0, 0];
  }

  /** Until the player chooses, the first that can be hurt is open: it shows the most going on. */
  private openIndex(): number {
    const { entities } = this.subject.cursor.instant;
    const chosen = entities.findIndex(({ id }) => id === this.chosen);
    const mortal = entities.findIndex(({ components }) => components.Health);
    return chosen >= 0 ? chosen : Math.max(0, mortal);
  }

  /** The sign of what the last transition did to an entity, or to one of its components. */
  private sign(entity: string, component?: string): Text {
    const kind = kindOfChange(this.subject.cursor.instant.changes, entity, component);
    return kind ? span(SIGNS[kind], ROLES[kind]) : ' ';
  }

  private heading(entity: PublicEntity, open: boolean): Text {
    const { id, eid, components } = entity;
    const alias = aliasOf(entity);
    const names = Object.keys(components).filter((name) => name !== 'Identity');
    return [
      open ? '▼' : ' ',
      this.sign(id),
      span(`#${eid}`.padEnd(4), 'dim'),
      span(id, 'heading'),
      alias && ` ${alias}`,
      open ? '' : span(`  ${names.join(' ')}`, 'dim'),
    ];
  }

  private componentRows({ id, components }: PublicEntity, width: number): Row[] {
    return Object.entries(components).flatMap(([name, data]) => {
      const text = [this.sign(id, name), ' ', span(name, 'info'), ` ${dataText(data)}`];
      const click = (): void => this.ask({ about: 'component', name, entity: id });
      return hanging(text, 2, width).map((row) => ({ ...row, click }));
    });
  }
}

export interface Snapshot {
  entities: Record<string, Record<string, unknown>>;
}

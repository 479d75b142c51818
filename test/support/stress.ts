/** `STRESS=50` does fifty times the work of the quick share. */
const SCALE = Math.max(1, Number(process.env.STRESS) || 1);

export const scaled = (quickShare: number) => Math.round(quickShare * SCALE);

/** For work that is costly: the quick form does a third of its share, and the long form all of it. */
export const costly = (share: number) => (SCALE > 1 ? share : Math.ceil(share / 3));

/** fast-check's settings: the same cases every time, and more of them under stress. */
export const cases = (quickShare: number) => ({ seed: 1, numRuns: scaled(quickShare) });

export const STRESS_TIMEOUT = scaled(180_000);

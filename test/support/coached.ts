import type { Store } from '../../src/storage/types';

/** A Campaign that is given up at step 2, which is its dearest mistake. */
export async function carelessCampaign(store: Store, { finish = true } = {}) {
  const session = await store.startRun({ mode: 'campaign', seed: 'oak' });
  session.submit({ type: 'deploy', wizard: 'fire' });
  session.submit({ type: 'skip' });
  if (finish) session.submit({ type: 'forfeit' });
  return session;
}

import PgBoss from 'pg-boss';
import type { Queue } from './queue.ts';

const NAME = 'catalint';

export async function openBossQueue(connectionString: string, onError: (error: Error) => void): Promise<Queue> {
  const boss = new PgBoss({ connectionString, max: 3, schedule: false });
  boss.on('error', onError);
  try {
    await boss.start();
    // `short` keeps one waiting message for each job. None is retried: the sender sends again whatever stays undone.
    await boss.createQueue(NAME, { name: NAME, policy: 'short', retryLimit: 0, expireInSeconds: 23 * 3600 });
  } catch (error) {
    await boss.stop({ graceful: false }).catch(onError);
    throw error;
  }
  return {
    async send(id, bulk) {
      await boss.send(NAME, { id }, { singletonKey: id, priority: bulk ? 0 : 1 });
    },
    async work(concurrency, perform) {
      for (let slot = 0; slot < concurrency; slot++) {
        await boss.work<{ id: string }>(NAME, { pollingIntervalSeconds: 0.5 }, async (messages) => {
          for (const { data } of messages) await perform(data.id);
        });
      }
    },
    stop: () => boss.stop({ timeout: 5000 }),
  };
}

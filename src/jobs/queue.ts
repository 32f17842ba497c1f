/** Brings the id of each job to a worker at least once. */
export interface Queue {
  /** `bulk` jobs wait until there is no other. */
  send(id: string, bulk: boolean): Promise<void>;
  /** `perform` never rejects. */
  work(concurrency: number, perform: (id: string) => Promise<unknown>): Promise<void>;
  stop(): Promise<void>;
}

export function createLocalQueue(): Queue {
  const [first, last] = [new Set<string>(), new Set<string>()];
  let worker: ((id: string) => Promise<unknown>) | undefined;
  let free = 0;

  function startWaiting(): Promise<void> {
    for (const waiting of [first, last]) {
      for (const id of waiting) {
        if (!worker || free === 0) break;
        waiting.delete(id);
        free--;
        void worker(id).then(() => {
          free++;
          return startWaiting();
        });
      }
    }
    return Promise.resolve();
  }

  return {
    send(id, bulk) {
      (bulk ? last : first).add(id);
      return startWaiting();
    },
    work(concurrency, perform) {
      [free, worker] = [concurrency, perform];
      return startWaiting();
    },
    stop() {
      worker = undefined;
      return Promise.resolve();
    },
  };
}

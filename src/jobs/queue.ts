import pLimit from 'p-limit';

/** Brings the id of each job to a worker at least once. */
export interface Queue {
  send(id: string): Promise<void>;
  /** `perform` never rejects. */
  work(concurrency: number, perform: (id: string) => Promise<unknown>): Promise<void>;
  stop(): Promise<void>;
}

/** What is sent before it works is dropped: the sender sends again whatever stays undone. */
export function createLocalQueue(): Queue {
  const limit = pLimit(1);
  let worker: ((id: string) => Promise<unknown>) | undefined;
  return {
    send(id) {
      void limit(() => worker?.(id));
      return Promise.resolve();
    },
    work(concurrency, perform) {
      limit.concurrency = concurrency;
      worker = perform;
      return Promise.resolve();
    },
    stop() {
      worker = undefined;
      return Promise.resolve();
    },
  };
}

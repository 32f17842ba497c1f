import { randomUUID } from 'node:crypto';
import { InputError } from '../../domain/input-error.ts';
import type { Progress } from '../../domain/progress.ts';
import { NotFoundError } from '../../domain/workspace-errors.ts';
import { createLocalQueue, type Queue } from '../../jobs/queue.ts';
import { JobRecords, type StoredJob } from '../../store/jobs.ts';
import { isDatabaseUrl } from '../../store/place.ts';
import type { Setup } from './requests.ts';
import type { Shelf } from './shelf.ts';
import { TaskProcess } from './tasks.ts';
import type { Job } from './views.ts';

const REPORT_EVERY_MS = 500;
const SILENT_SECONDS = 30;
const MOST_ATTEMPTS = 3;
const KEEP_FINISHED_MS = 7 * 24 * 3600_000;

export interface Log {
  info(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface WorkOptions {
  /** How many jobs at once. */
  readonly concurrency: number;
  /** How long a worker may be silent before its job goes to another. */
  readonly silentSeconds?: number | undefined;
}

function viewOf({ id, kind, state, progress, outcome }: StoredJob): Job {
  return {
    id,
    kind: kind as Job['kind'],
    state,
    progress: (progress as Progress | null) ?? undefined,
    ...(outcome as object),
  };
}

/** The store says what is to be done and who has it. The queue only brings a job to a free worker, at least once. */
export class Jobs {
  readonly #place: string;
  readonly #records: JobRecords;
  readonly #queue: Queue;
  readonly #log: Log;
  readonly #stopping = new AbortController();
  readonly #active = new Set<Promise<unknown>>();
  #sweeper: NodeJS.Timeout | undefined;

  private constructor(shelf: Shelf, queue: Queue, log: Log) {
    this.#place = shelf.place;
    this.#records = new JobRecords(shelf.db);
    this.#queue = queue;
    this.#log = log;
  }

  static async open(shelf: Shelf, log: Log): Promise<Jobs> {
    if (!isDatabaseUrl(shelf.place)) return new Jobs(shelf, createLocalQueue(), log);
    const { openBossQueue } = await import('../../jobs/boss-queue.ts');
    const queue = await openBossQueue(shelf.place, (err) => {
      log.error({ err }, 'the queue failed');
    });
    return new Jobs(shelf, queue, log);
  }

  async start(kind: Job['kind'], request: { setup: Setup; by?: string | undefined }): Promise<Job> {
    const id = randomUUID();
    await this.#records.add(id, kind, request);
    await this.#queue.send(id);
    return this.get(id);
  }

  async get(id: string): Promise<Job> {
    const job = /^[\w-]+$/.test(id) ? await this.#records.get(id) : undefined;
    if (!job) throw new NotFoundError('there is no such job');
    return viewOf(job);
  }

  async cancel(id: string): Promise<Job> {
    await this.#records.cancel((await this.get(id)).id);
    return this.get(id);
  }

  async unfinishedChecks(): Promise<Job[]> {
    return (await this.#records.unfinished()).filter(({ kind }) => kind === 'check').map(viewOf);
  }

  #inBackground(work: Promise<unknown>): Promise<unknown> {
    const tracked = work
      .catch((err: unknown) => {
        this.#log.error({ err }, 'the jobs could not be updated');
      })
      .finally(() => this.#active.delete(tracked));
    this.#active.add(tracked);
    return tracked;
  }

  async #perform(id: string): Promise<void> {
    const job = this.#stopping.signal.aborted ? undefined : await this.#records.claim(id);
    if (!job) return;
    const about = { job: id, kind: job.kind, attempt: job.attempts };
    if (job.attempts > MOST_ATTEMPTS) {
      this.#log.error(about, 'job given up');
      return this.#records.finish(job, 'failed', {
        error: `its worker stopped ${MOST_ATTEMPTS} times; the files may be too large for this machine`,
      });
    }
    this.#log.info(about, 'job started');
    const lost = new AbortController();
    let progress: Progress | undefined;
    const heartbeat = setInterval(() => {
      void this.#inBackground(
        this.#records.report(job, progress).then((isHeld) => {
          if (!isHeld) lost.abort();
        }),
      );
    }, REPORT_EVERY_MS);
    try {
      const request = { ...(job.request as { setup: Setup }), job: id };
      const signal = AbortSignal.any([lost.signal, this.#stopping.signal]);
      const outcome = await TaskProcess.once(this.#place, job.kind as Job['kind'], request, {
        signal,
        onProgress: (now) => (progress = now),
      });
      await this.#records.finish(job, 'done', outcome);
      this.#log.info(about, 'job done');
    } catch (err) {
      if (this.#stopping.signal.aborted) await this.#records.release(job);
      else if (err instanceof InputError) await this.#records.finish(job, 'failed', { error: err.message });
      else if (!lost.signal.aborted) {
        this.#log.error({ ...about, err }, 'job failed');
        await this.#records.finish(job, 'failed', {
          error: "an unexpected fault stopped it; the server's log has the details",
        });
      }
    } finally {
      clearInterval(heartbeat);
    }
  }

  async #sweep(silentMs: number): Promise<void> {
    for (const { id } of await this.#records.requeue(silentMs)) await this.#queue.send(id);
    await this.#records.forgetFinished(KEEP_FINISHED_MS);
  }

  /** Takes jobs until it is stopped, among them those that a dead worker left. */
  async work({ concurrency, silentSeconds = SILENT_SECONDS }: WorkOptions): Promise<void> {
    await this.#queue.work(concurrency, (id) => this.#inBackground(this.#perform(id)));
    const sweep = (): Promise<unknown> => this.#inBackground(this.#sweep(silentSeconds * 1000));
    this.#sweeper = setInterval(() => void sweep(), (silentSeconds * 1000) / 6);
    await sweep();
  }

  /** Jobs that are under way are handed back. */
  async stop(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#stopping.abort();
    await Promise.all(this.#active);
    await this.#queue.stop();
  }
}

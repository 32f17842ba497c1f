import { call, isRefusal } from './client.ts';
import type { Job } from './types.ts';

const POLL_MS = 300;

/** Waits until a job is done or cancelled. An abort cancels it, and a failure throws. */
export async function follow(started: Job, onChange: (job: Job) => void, signal?: AbortSignal): Promise<Job> {
  let job = started;
  while (job.state === 'queued' || job.state === 'running') {
    if (signal?.aborted) return call('cancel', { id: job.id });
    onChange(job);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const last = job;
    job = await call('job', { id: job.id }).catch((error: unknown) => {
      // A job outlives a restart of the server, so the wait does too.
      if (isRefusal(error, 0)) return last;
      throw error;
    });
  }
  if (job.state === 'failed') throw new Error(job.error);
  return job;
}

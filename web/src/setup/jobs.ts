import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { call } from '../api/client.ts';
import { follow } from '../api/jobs.ts';
import { refresh } from '../api/queries.ts';
import type { Job, Setup } from '../api/types.ts';
import { signer } from '../state/viewer.ts';
import { announce } from '../ui/toast.tsx';
import { sentence } from '../words/format.ts';

/** What the server understands of the files. Dates are left out, or every key typed would have them read again. */
export function usePreview({ catalog, schedule, packets, policy, columns }: Setup) {
  const [job, setJob] = useState<Job>();
  const setup = { catalog, schedule, packets, policy, columns };
  const hasFiles = catalog.length + schedule.length + packets.length > 0;
  const { data, error, isFetching } = useQuery({
    queryKey: ['preview', setup],
    enabled: hasFiles,
    placeholderData: keepPreviousData,
    async queryFn({ signal }) {
      const { preview } = await follow(await call('preview', { setup }), setJob, signal);
      if (!preview) throw new Error('the reading of the files was cancelled');
      return preview;
    },
  });
  return { preview: hasFiles ? data : undefined, error, isFetching, progress: job?.progress };
}

/** Runs a check and opens its overview. Somebody who has gone to another page meanwhile is left there. */
export function useCheck() {
  const [job, setJob] = useState<Job>();
  const [, navigate] = useLocation();
  const { mutate, error, isPending } = useMutation({
    mutationKey: ['check'],
    // Its starter may be on another page by now.
    onError: ({ message }) => announce(`The check failed. ${sentence(message)}`),
    async mutationFn(setup: Setup | Promise<Setup>) {
      setJob(undefined);
      return follow(await call('check', { setup: await setup, ...signer() }), setJob).finally(refresh);
    },
  });
  function open({ state }: Job): void {
    if (state === 'done') navigate('~/');
  }
  return {
    start: (setup: Setup | Promise<Setup>) => mutate(setup, { onSuccess: open }),
    cancel: job && (() => void call('cancel', { id: job.id })),
    error,
    isRunning: isPending,
    progress: job?.progress,
  };
}

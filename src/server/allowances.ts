import type { Context, MiddlewareHandler } from 'hono';
import { BusyError } from '../domain/workspace-errors.ts';

const MOST_UPLOADS = 100;
/** As many bytes are taken in at once as this many files of the largest size have. */
const MOST_LARGEST_UPLOADS = 4;
const MOST_DOWNLOADS = 100;

/** Lets requests in while their weights add up to no more than `most`, and refuses the others unread. */
function allowance(most: number, weightOf: (c: Context) => number, refusal: string): MiddlewareHandler {
  let taken = 0;
  return async (c, next) => {
    const weight = weightOf(c);
    if (taken + weight > most) throw new BusyError(refusal);
    taken += weight;
    try {
      await next();
    } finally {
      taken -= weight;
    }
  };
}

/** An upload is held in memory until it is stored or read. One that doesn't say its length may be of the largest. */
export function uploadAllowance(uploadLimitMb: number): MiddlewareHandler {
  const largest = uploadLimitMb * 2 ** 20;
  const most = MOST_LARGEST_UPLOADS * largest;
  function weightOf({ req }: Context): number {
    const length = Number(req.header('content-length') ?? largest);
    // One that is too large is told so, however busy the server is.
    return length > largest ? 0 : Math.max(length, Math.floor(most / MOST_UPLOADS));
  }
  const limit = `${MOST_UPLOADS} files or ${MOST_LARGEST_UPLOADS * uploadLimitMb} MB`;
  return allowance(most, weightOf, `uploads are at their limit of ${limit} at once; try again in a moment`);
}

export function downloadAllowance(): MiddlewareHandler {
  return allowance(MOST_DOWNLOADS, () => 1, `${MOST_DOWNLOADS} downloads are being prepared; try again in a moment`);
}

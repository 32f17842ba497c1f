import type { Progress } from '../domain/progress.ts';
import { formatNumber } from '../domain/wording.ts';

const CLEAR_LINE = '\r\x1b[K';
const SECONDS_BETWEEN_LOG_LINES = 5;
let lastLogged = 0;

/** On a terminal, one line that is rewritten. In a log, a line every few seconds, so short runs stay silent. */
export function showProgress({ step, done, total }: Progress): void {
  const text =
    done === undefined || total === undefined ? step : `${step}: ${formatNumber(done)} of ${formatNumber(total)}`;
  if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${text}…`);
  else if (process.uptime() - lastLogged >= SECONDS_BETWEEN_LOG_LINES) {
    lastLogged = process.uptime();
    process.stderr.write(`${text}\n`);
  }
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

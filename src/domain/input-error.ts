import { formatPosition, type Position } from './source.ts';

/** A fault in what the user gave. Its message names the place and the cause, and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly position: Position | undefined;

  constructor(cause: string, position?: Position) {
    super(position ? `${formatPosition(position)}: ${cause}` : cause);
    this.position = position;
  }
}

import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import pLimit from 'p-limit';

type Answer = { news: unknown } | { result: unknown } | { error: { kind: string; message: string; stack?: string } };

/** What a call threw in the other process. `kind` is that error's name. */
export class TaskError extends Error {
  readonly kind: string;

  constructor({ kind, message, stack }: { kind: string; message: string; stack?: string }) {
    super(message);
    this.kind = kind;
    this.stack = stack;
  }
}

interface CallOptions {
  /** Kills the process. The next call starts another. */
  readonly signal?: AbortSignal | undefined;
  readonly onNews?: (news: unknown) => void;
}

/** A module that runs `answerCalls` in a child process, started when it is first called. */
export class Subprocess {
  readonly #entry: URL;
  readonly #inTurn = pLimit(1);
  #child: ChildProcess | undefined;
  #stopped = false;

  constructor(entry: URL) {
    this.#entry = entry;
  }

  #start(): ChildProcess {
    const child = fork(this.#entry, {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const forget = (): void => {
      if (this.#child === child) this.#child = undefined;
    };
    return child.on('exit', forget).on('error', forget);
  }

  call(request: object, { signal, onNews }: CallOptions = {}): Promise<unknown> {
    return this.#inTurn(async () => {
      signal?.throwIfAborted();
      if (this.#stopped) throw new Error('the process has been stopped');
      const child = (this.#child ??= this.#start());
      let forget = (): void => undefined;
      return new Promise((resolve, reject) => {
        const kill = (): void => void child.kill('SIGKILL');
        const onExit = (code: number | null, killer: string | null): void => {
          reject(new Error(`the task's process ended early (${killer ?? code ?? ''})`));
        };
        const onMessage = (answer: Answer): void => {
          if ('news' in answer) onNews?.(answer.news);
          else if ('error' in answer) reject(new TaskError(answer.error));
          else resolve(answer.result);
        };
        forget = () => {
          signal?.removeEventListener('abort', kill);
          child.off('message', onMessage).off('exit', onExit).off('error', reject);
        };
        signal?.addEventListener('abort', kill);
        child.on('message', onMessage).on('exit', onExit).on('error', reject).send(request);
      }).finally(() => {
        forget();
      });
    });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    const child = this.#child;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}

export function answerCalls(answer: (request: unknown, tell: (news: unknown) => void) => Promise<unknown>): void {
  const send = (message: Answer): void => void process.send?.(message, undefined, undefined, () => undefined);
  // A signal to the whole group is the parent's to handle: it hands the job back, and then ends this process.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  process.on('disconnect', () => process.exit());
  process.on('message', (request) => {
    answer(request, (news) => {
      send({ news });
    }).then(
      (result) => {
        send({ result });
      },
      (thrown: unknown) => {
        const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
        send({ error: { kind: name, message, stack } });
      },
    );
  });
}

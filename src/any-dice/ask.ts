import type { Jobs } from './work/worker.ts';

/** Milliseconds that a question waits behind one that nobody wants any more, before the worker is started afresh. */
const PATIENCE = 25;

export type Input<J extends keyof Jobs> = Parameters<Jobs[J]>[0];
export type Output<J extends keyof Jobs> = ReturnType<Jobs[J]>;

export interface Asker<J extends keyof Jobs> {
  /** Gives nothing if the worker failed, or once a later question has taken this one's place. */
  ask(input: Input<J>): Promise<Output<J> | undefined>;
  /** Fetches the worker ahead of the first question. */
  start(): void;
}

/** A worker of its own for one job, which drops what it is doing for each new question. */
export function asker<J extends keyof Jobs>(job: J): Asker<J> {
  let worker: Worker | undefined;
  let loaded = false;
  let waiting: ((output?: Output<J>) => void)[] = [];

  function stop(): void {
    worker?.terminate();
    for (const settle of waiting) settle();
    [worker, loaded, waiting] = [undefined, false, []];
  }

  function start(): Worker {
    worker ??= new Worker(new URL('./work/worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = stop;
    worker.onmessage = ({ data }) => (data ? waiting.shift()?.(data) : (loaded = true));
    return worker;
  }

  function ask(input: Input<J>): Promise<Output<J> | undefined> {
    return new Promise((settle) => {
      waiting.at(-1)?.();
      waiting.push(settle);
      start().postMessage([job, input]);
      const watch = setInterval(() => {
        const behind = waiting.length > 1 && waiting.at(-1) === settle;
        if (behind && !loaded) return;
        clearInterval(watch);
        if (!behind) return;
        waiting.pop();
        stop();
        settle(ask(input));
      }, PATIENCE);
    });
  }
  return { ask, start };
}

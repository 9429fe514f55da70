import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Served {
  /** With its closing slash. */
  readonly url: string;
  stop(): Promise<void>;
}

/** Starts an `arithmancy` command on a free port. */
export async function startCommand(script: string): Promise<Served> {
  const child = spawn(process.execPath, [script, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const [said] = await Promise.race([once(child.stdout, 'data'), exited]);
  const [url] = /http:\S+/.exec(String(said)) ?? [];
  if (!url) throw new Error(`The command gave no address: ${said}`);
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

import { availableParallelism, cpus, loadavg, machine, totalmem, type } from 'node:os';
import { BITS_PER_SECOND, LATENCY_MS } from './browser/slow-link.mjs';
import { CPU_SLOWDOWN } from './browser/visit.mjs';
import { ROOT, run } from './build/work.mjs';

const [loadAtStart] = loadavg();

/** What a reader needs to know to repeat a run, or to distrust it. */
export async function conditions({ sites, runs, http1, browserVersion }) {
  const commit = (await run('git', ['describe', '--always', '--dirty'], ROOT)).trim();
  const memory = `${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  return [
    `- Hardware: ${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()} ${machine()}; load average ${loadAtStart.toFixed(1)} at the start.`,
    `- Software: Arithmancy ${commit}, Node ${process.versions.node}, Chromium ${browserVersion}.`,
    ...sites.slice(1).map(({ name, versions }) => `- ${name}: ${versions.join(', ')}.`),
    `- Conditions: HTTP/${http1 ? '1.1' : '2'}, gzip, ${LATENCY_MS} ms a request, ${BITS_PER_SECOND / 1e6} Mbit/s, ${CPU_SLOWDOWN}× CPU slowdown, median of ${runs}.`,
  ].join('\n');
}

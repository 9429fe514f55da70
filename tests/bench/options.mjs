import { parseArgs } from 'node:util';

const OPTIONS = {
  runs: { type: 'string', default: '5' },
  ours: { type: 'boolean' },
  reuse: { type: 'boolean' },
  http1: { type: 'boolean' },
  help: { type: 'boolean' },
};

const usage = (parts) => `Usage: npm run bench -- [part…] [options]

Parts: ${parts.join(', ')}. With none named, all are run.

  --runs N  Take the median of N, not 5
  --ours    Leave out the peers
  --reuse   Measure the benchmark's last build of our site, without building again
  --http1   Serve over HTTP/1.1, not HTTP/2`;

export function readOptions(parts) {
  try {
    const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
    const unknown = positionals.find((name) => !parts.includes(name));
    if (unknown) throw new Error(`There is no part “${unknown}”.`);
    if (!/^[1-9]\d*$/.test(values.runs)) throw new Error(`--runs takes a whole number from 1, not “${values.runs}”.`);
    if (!values.help) return { ...values, runs: Number(values.runs), parts: positionals.length ? positionals : parts };
    console.log(usage(parts));
    process.exit(0);
  } catch (error) {
    console.error(`${error.message}\n\n${usage(parts)}`);
    process.exit(2);
  }
}

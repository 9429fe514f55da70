// Preloaded into each Node process of a build.
import { appendFileSync } from 'node:fs';

process.on('exit', () => appendFileSync(process.env.BENCH_MEMORY_LOG, `${process.resourceUsage().maxRSS * 1024}\n`));

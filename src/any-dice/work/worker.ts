import { survey } from './survey.ts';
import { totalsTable } from './totals-table.ts';

const JOBS = { survey, totalsTable };

export type Jobs = typeof JOBS;

onmessage = ({ data: [job, input] }: MessageEvent<[keyof Jobs, never]>) => postMessage(JOBS[job](input));
// An empty message says that it has loaded.
postMessage(undefined);

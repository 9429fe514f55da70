import { transformSync } from 'esbuild';
import { early } from './early.ts';

export const EARLY_SCRIPT = transformSync(`(${early.toString()})()`, { minify: true }).code.trim();

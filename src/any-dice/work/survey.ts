import { poolsOf } from '../../dice/notation/tree.ts';
import { workOut } from '../../dice/totals/summary.ts';
import { MOST_ROLLS, NAMES, type Line, type Survey } from '../survey.ts';
import { chartOf } from './chart.ts';
import { comparisonOf } from './comparison.ts';
import { findingsOf } from './findings.ts';
import { isUnfinished, readLine } from './line.ts';

const BLANK: Line = { text: '', note: '', offers: [] };

/** All that the page shows for some rolls, a line each. */
export function survey(typed: string): Survey {
  const rolls = typed.trim();
  const texts = typed
    .trimEnd()
    .split('\n')
    .map((text) => text.trim());
  const all = texts
    .slice(0, MOST_ROLLS)
    .map((text) => (text || !rolls ? readLine(text, MOST_ROLLS - texts.length) : { line: BLANK }));
  const lines = all.map(({ line }) => line);
  const pools = lines.flatMap(({ notation }) => (notation ? poolsOf(notation) : []));
  const dice = pools.reduce((sum, { count }) => sum + count, 0);
  if (texts.length > MOST_ROLLS) {
    return { rolls, lines, dice, problem: `Up to ${MOST_ROLLS} rolls can be compared, not ${texts.length}.` };
  }
  const bad = lines.find(({ mistake }) => mistake);
  if (bad) {
    const problem = (all.length > 1 ? `Roll ${NAMES[lines.indexOf(bad)]}: ` : '') + bad.note;
    return { rolls, lines, dice, problem, unfinished: lines.some((line) => line.mistake && isUnfinished(line)) };
  }

  const worked = all.flatMap(({ line: { text }, reading }, box) =>
    reading ? { text, box, name: NAMES[box] ?? '', ...reading, ...workOut(reading) } : [],
  );
  const comparison = worked.length > 1 ? comparisonOf(worked) : undefined;
  return { rolls, lines, dice, findings: { ...findingsOf(worked), chart: chartOf(worked), comparison } };
}

import { figure, wholePercent } from '../../dice/format.ts';
import type { Reading } from '../../dice/notation/read.ts';
import { sayRelation } from '../../dice/notation/words.ts';
import { compared } from '../../dice/totals/measures.ts';
import { decimal, type Worked } from '../../dice/totals/summary.ts';
import type { Finding, Findings } from '../survey.ts';

export interface WorkedRoll extends Reading, Worked {
  readonly text: string;
  /** Its box's place, from 0, and letter. */
  readonly box: number;
  readonly name: string;
}

/** "At least 15", or for dice on both sides, "At least 3d6". */
export function questionOf({ text, notation: { comparison } }: WorkedRoll): string {
  if (!comparison) return '';
  const { relation, right } = comparison;
  const other =
    right.kind === 'constant'
      ? figure(right.value)
      : right.kind === 'pool'
        ? right.name
        : text.slice(right.start, right.end);
  return `${sayRelation(relation).replace(/./, (first) => first.toUpperCase())} ${other.length > 16 ? 'the right side' : other}`;
}

function sayRoll(roll: WorkedRoll): string {
  const { mean, chance } = roll.summary;
  return `${roll.name}: ${roll.text} (${chance ? wholePercent(chance) : `mean ${decimal(mean)}`})`;
}

/** The first roll's results, led by the one that answers the likeliest question. */
export function findingsOf(rolls: readonly WorkedRoll[]): Pick<Findings, 'answer' | 'detail' | 'results'> {
  const [first, second] = rolls as [WorkedRoll, WorkedRoll?];
  const { mean, spread, min, max, chance } = first.summary;
  const of = second ? ` of ${first.name}` : '';
  const beats = `${first.name} beats ${second?.name}`;
  const question = `${second ? `${first.name}: ` : ''}${questionOf(first)}`;
  const results: Finding[] = [
    ...(chance ? [{ key: 'chance', name: question, value: `${chance}` }] : []),
    ...(second ? [{ key: 'beats', name: beats, value: `${compared(first.left, second.left)('>')}` }] : []),
    { key: 'mean', name: `Mean${of}`, value: `${mean}`, text: decimal(mean) },
    { key: 'spread', name: `Spread${of} (standard deviation)`, value: spread.toFixed(4), text: decimal(spread) },
    { key: 'min', name: `Lowest total${of}`, value: `${min}`, text: figure(min) },
    { key: 'max', name: `Highest total${of}`, value: `${max}`, text: figure(max) },
  ];
  const alone = `${first.text} · from ${figure(min)} to ${figure(max)}, ${chance ? `mean ${decimal(mean)}` : `spread ${decimal(spread)}`}`;
  const answer = chance ? question : second ? beats : 'Average total';
  return { answer, detail: second ? rolls.map(sayRoll).join(' · ') : alone, results };
}

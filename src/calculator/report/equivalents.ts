import { NEVER } from '../../dice/fraction.ts';
import type { Group } from '../odds/outcomes.ts';
import type { ChartBlock, FacesBlock } from './report.ts';
import { numberCell, type Table } from './table.ts';

/** A picture of dice as a table: each outcome, and the faces that give it. */
export function facesTable({ title, faces }: FacesBlock): Table {
  const runs = new Map<string, { labels: [string, string][]; count: number }>();
  faces.forEach(({ label, look: { name } }, at) => {
    const outcome = runs.get(name) ?? { labels: [], count: 0 };
    const open = faces[at - 1]?.look.name === name ? outcome.labels.at(-1) : undefined;
    if (open) open[1] = label;
    else outcome.labels.push([label, label]);
    outcome.count++;
    runs.set(name, outcome);
  });
  const written = ([from, to]: [string, string]): string => (from === to ? from : `${from} to ${to}`);
  return {
    caption: title,
    head: ['Outcome', 'Dice', `Ways in ${faces.length}`],
    rows: Array.from(runs, ([name, { labels, count }]) => [name, labels.map(written).join(', '), numberCell(count)]),
  };
}

export function groupTable({ title, outcomes }: Group): Table {
  return {
    caption: title,
    head: ['Result', 'Chance'],
    rows: outcomes.map(({ look, chance }) => [look.name, { chance }]),
  };
}

export function chartTable({ title, axis, steps, layers }: ChartBlock): Table {
  return {
    caption: title,
    head: [axis, ...layers.map(({ look }) => look.name)],
    rows: steps.map((step, at) => [step, ...layers.map(({ chances }) => ({ chance: chances[at] ?? NEVER }))]),
  };
}

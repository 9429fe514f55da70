const figure = (value, digits) =>
  Number.isFinite(value)
    ? value.toLocaleString('en-GB', { minimumFractionDigits: digits, maximumFractionDigits: digits })
    : '?';

export const ms = (time) => `${figure(time, time < 10 ? 2 : 0)} ms`;
export const seconds = (time) => `${figure(time / 1000, 1)} s`;
export const kB = (bytes) => `${figure(bytes / 1e3, 1)} kB`;
export const MB = (bytes) => `${figure(bytes / 1e6, 0)} MB`;
export const times = (ratio) => `${figure(ratio, 2)}×`;
export const shift = (score) => figure(score, 3);
export const verdict = (met) => (met ? 'pass' : '**FAIL**');

export function table(head, rows) {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Machines differ, so limits on loading are multiples of the bare page’s paint. */
export function withinBare(multiple, bare) {
  return { limit: multiple * bare, text: `${ms(multiple * bare)} (${multiple}× bare)` };
}

/** A line of the comparison. `values` has ours first, and `doubled` asks for twice the better peer as well. */
function compared({ measure, values, unit, target, doubled }, peers) {
  const [ours, ...theirs] = values;
  const lead = Math.min(...theirs) / ours;
  const goal = doubled ? (lead >= 2 ? ', goal met' : ', **short of 2×**') : '';
  return [
    measure,
    ...values.map(unit),
    ...(peers ? [lead > 0 && Number.isFinite(lead) ? times(lead) + goal : ''] : []),
    target ? (target.text ?? unit(target.limit)) : '',
    target ? verdict(target.strict ? ours < target.limit : ours <= target.limit) : '',
  ];
}

export function comparison(sites, lines) {
  const peers = sites.length > 1;
  const head = ['Measure', ...sites.map(({ name }) => name), ...(peers ? ['Better peer ÷ ours'] : [])];
  return table(
    [...head, 'Limit', 'Result'],
    lines.map((line) => compared(line, peers)),
  );
}

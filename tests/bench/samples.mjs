export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function highest(items, key) {
  return items.toSorted((a, b) => b[key] - a[key]);
}

/** The median of each figure for each subject. Subjects take turns, so that a busy spell falls on all alike. */
export async function medians(subjects, runs, measure) {
  const samples = subjects.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, subject] of subjects.entries()) samples[at].push(await measure(subject));
  }
  return samples.map((taken) =>
    Object.fromEntries(Object.keys(taken[0]).map((key) => [key, median(taken.map((sample) => sample[key]))])),
  );
}

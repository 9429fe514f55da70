import { readFileSync } from 'node:fs';

/** A table of queries, each with the ids that may come first for it. */
export function casesIn(file: string): [query: string, expected: string[]][] {
  const [, ...lines] = readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);
  return lines.map((line) => {
    const [query = '', expected = ''] = line.split('\t');
    return [query, expected.split(' ')];
  });
}

/** "/d20/rules/miscast/" as "d20/miscast", and a link to what a game lacks as "d20/missing". */
export function idAt(address: string | null | undefined): string {
  if (!address) return 'none';
  return address
    .replace('rulings/#', '')
    .replace('/rules/', '/')
    .replace(/^\/|\/(\?.*)?$/g, '');
}

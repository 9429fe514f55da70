import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';

export interface Case {
  /** The game that it is asked from, if any. */
  readonly game: string;
  readonly query: string;
  /** The ids that may come first. */
  readonly expected: readonly string[];
}

/** A table with a heading, whose last two columns are a query and its answers. A column before them is the game. */
export function casesIn(file: string): Case[] {
  const { data } = Papa.parse<string[]>(readFileSync(file, 'utf8'), {
    delimiter: '\t',
    fastMode: true,
    skipEmptyLines: true,
  });
  return data.slice(1).map((cells) => {
    const [answers = '', query = '', game = ''] = cells.reverse();
    return { game, query, expected: answers.trim().split(' ') };
  });
}

/** "/d20/rules/miscast/" as "d20/miscast", and a link to what a game lacks as "d20/missing". */
export function idAt(address: string | null | undefined): string {
  if (!address) return 'none';
  // A chapter that has a rule's id must not pass for that rule.
  const [, game, page] = address.split('/');
  if (existsSync(`content/${game}/rules/${page}.mdx`)) return `${game}/${page}/`;
  return address
    .replace('rulings/#', '')
    .replace('/rules/', '/')
    .replace(/^\/|\/(\?.*)?$/g, '');
}

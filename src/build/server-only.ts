import type { Node, Property } from 'estree';
import { walk } from 'estree-walker';
import type { Plugin } from 'vite';
import { forBrowser } from './client-bundle.ts';

const DECLARES = /\/src\/(games\/[^/]+\/calculators\/|calculator\/planner\/|any-dice\/calculator\.)/;
/** The parts of a calculator's declaration that only the build and the library read. */
const SERVER_ONLY = ['summary', 'aliases', 'common'];

type Placed = Property & { start: number; end: number };

function serverOnlyIn(node: Node): Placed[] {
  if (node.type !== 'ObjectExpression') return [];
  const found = node.properties.filter(
    (each) => each.type === 'Property' && each.key.type === 'Identifier' && SERVER_ONLY.includes(each.key.name),
  );
  return found.length === SERVER_ONLY.length ? (found as Placed[]) : [];
}

/** Keeps those parts out of the browser's code, along with whatever only they use. */
export function dropServerOnly(): Plugin {
  return {
    name: 'drop-server-only',
    apply: forBrowser,
    transform(code, id) {
      if (!DECLARES.test(id)) return undefined;
      const dropped: Placed[] = [];
      walk(this.parse(code) as Node, { enter: (node) => void dropped.push(...serverOnlyIn(node)) });
      return dropped.reduceRight(
        (rest, { start, end }) => rest.slice(0, start) + rest.slice(end).replace(/^\s*,/, ''),
        code,
      );
    },
  };
}

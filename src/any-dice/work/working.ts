import { figure } from '../../dice/format.ts';
import { poolsOf, type Expression, type Notation } from '../../dice/notation/tree.ts';

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' };

const adds = (part: Expression): boolean => part.kind === 'operation' && '+-'.includes(part.operator);

/** The sums of a roll, such as "#0 + 3 = #1.", for the page to fill in. Dice alone have none. */
export function workingOf(notation: Notation): string | undefined {
  const pools = poolsOf(notation);
  function write(part: Expression): string {
    if (part.kind === 'constant') return figure(part.value);
    if (part.kind === 'pool') return `#${pools.indexOf(part)}`;
    const { left, operator, right } = part;
    const operand = (each: Expression, bare: boolean): string =>
      bare || each.kind !== 'operation' ? write(each) : `(${write(each)})`;
    if (left.start === left.end) return `−(${write(right)})`;
    return `${operand(left, adds(part))} ${SIGNS[operator]} ${operand(right, adds(part) && !adds(right))}`;
  }
  const sums = [notation.left, notation.comparison?.right].flatMap((side, at) => {
    if (side?.kind !== 'operation') return [];
    const sum = write(side);
    // The space that does not break also keeps the total from being drawn as a die.
    return `${sum} =\u00a0#${pools.length + at}${sum.includes('÷') ? ', rounding down' : ''}.`;
  });
  return sums.join(' ') || undefined;
}

import { endingFor } from '../addresses.ts';
import { AFTER_PAINT } from './after-paint.ts';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const INTERVAL = 350;

let wanted: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The address's query, wherever `endingFor` put it. */
export function queryInAddress(): string {
  return location.hash.split('#?')[1] ?? location.search.slice(1);
}

/** Says whether the address was behind. */
function catchUp(): boolean {
  if (wanted === undefined || wanted === queryInAddress()) return false;
  const ending = endingFor(wanted);
  const anchor = (ending + location.hash).includes('#?') ? '' : location.hash;
  history.replaceState(history.state, '', location.pathname + ending + anchor);
  return true;
}

function tick(): void {
  timer = catchUp() ? setTimeout(tick, INTERVAL) : undefined;
}

/** Puts a query in the address without adding history. */
export function showQuery(query: string): void {
  wanted = query;
  // Going Back from an anchor shows an older address of the same page.
  for (const type of ['beforeunload', 'popstate']) addEventListener(type, catchUp);
  // Changing the address is slow enough to delay the answer.
  timer ??= setTimeout(tick, AFTER_PAINT);
}

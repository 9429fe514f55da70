/** Safari refuses more than 100 changes of address in 30 seconds. */
const INTERVAL = 350;
/** Changing the address is slow enough to delay the answer, so it waits for that. */
const AFTER_PAINT = 60;

let wanted: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says whether the address was behind. */
function catchUp(): boolean {
  if (wanted === undefined || wanted === location.search) return false;
  history.replaceState(history.state, '', location.pathname + wanted + location.hash);
  return true;
}

function tick(): void {
  timer = catchUp() ? setTimeout(tick, INTERVAL) : undefined;
}

function onLeaving(): void {
  catchUp();
}

/** Puts a query in the address without adding history. */
export function showQuery(query: string): void {
  wanted = query && `?${query}`;
  // Going Back from an anchor shows an older address of the same page.
  for (const type of ['beforeunload', 'popstate']) addEventListener(type, onLeaving);
  timer ??= setTimeout(tick, AFTER_PAINT);
}

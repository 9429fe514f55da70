/** Safari refuses more than 100 changes of address in 30 seconds. */
const INTERVAL = 350;
/** Changing the address is slow enough to delay the answer, so it waits for that. */
const AFTER_PAINT = 60;

let waiting: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function flush(): void {
  if (waiting !== undefined) history.replaceState(history.state, '', location.pathname + waiting + location.hash);
  cancelQuery();
}

function tick(): void {
  timer = waiting === undefined ? undefined : setTimeout(tick, INTERVAL);
  flush();
}

export function cancelQuery(): void {
  waiting = undefined;
  removeEventListener('beforeunload', flush);
}

/** Puts a query in the address without adding history. */
export function showQuery(query: string): void {
  waiting = query && `?${query}`;
  addEventListener('beforeunload', flush);
  timer ??= setTimeout(tick, AFTER_PAINT);
}

import { isSaved, offerToSave, saveForOffline } from './offline.ts';
import { prefetchLikeliest } from './prefetch.ts';

const POLL = 100;
/** A prefetch that hangs must not keep the site from being saved. */
const PATIENCE = 8000;

/** None of this may compete with the page that the reader is waiting for. */
function whenUsable(): void {
  if (document.querySelector('[data-calculator]:not([data-live])')) setTimeout(whenUsable, POLL);
  else if (isSaved()) void saveForOffline();
  else if ((navigator as { connection?: { saveData: boolean } }).connection?.saveData) offerToSave();
  else {
    setTimeout(saveForOffline, PATIENCE);
    void prefetchLikeliest().then(saveForOffline);
  }
}

export function fetchAhead(): void {
  if (import.meta.env.PROD) addEventListener('load', whenUsable);
}

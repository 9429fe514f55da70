/** Long enough for a slow phone to have shown the answer. */
export const AFTER_PAINT = 60;

/** Does slow work once the reader has their answer, or sooner if they leave the page. */
export function afterPaint(task: () => void): void {
  function run(): void {
    removeEventListener('pagehide', run);
    task();
  }
  addEventListener('pagehide', run);
  setTimeout(run, AFTER_PAINT);
}

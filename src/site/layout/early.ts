/** Runs before the first paint, from its own source text, so it can use nothing outside itself. */
export function early(): void {
  const { classList, dataset } = document.documentElement;
  classList.add('js');
  classList.toggle('shares', 'share' in navigator);
  // Any of these may change a calculator's values, so its defaults are hidden until it is live.
  classList.toggle('linked', location.search.length > 1);
  try {
    dataset.theme = localStorage.getItem('arithmancy:theme') ?? '';
    // Only a reload carries on the tab's last visit to a calculator.
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (arrival?.type !== 'reload') sessionStorage.removeItem('arithmancy:visit');
    const keys = [localStorage, sessionStorage].flatMap(Object.keys);
    const holds = (start: string): boolean => keys.some((key) => key.startsWith(`arithmancy:${start}`));
    classList.toggle('ruled', holds(`rulings:${dataset.game ?? ''}`));
    classList.toggle('played', holds(`play:${location.pathname}`));
    // The party's names come later, and their room is kept.
    classList.toggle('partied', holds(`party:${dataset.game}`));
  } catch {
    // Blocked storage holds none of these.
  }
}

/** Runs before the first paint, from its own source text, so it can use nothing outside itself. */
export function early(): void {
  const { classList, dataset } = document.documentElement;
  classList.add('js');
  classList.toggle('shares', 'share' in navigator);
  // Either of these may change a calculator's values, so its defaults are hidden until it is live.
  classList.toggle('linked', location.search.length > 1);
  try {
    dataset.theme = localStorage.getItem('arithmancy:theme') ?? '';
    classList.toggle(
      'ruled',
      Object.keys(localStorage).some((key) => key.startsWith(`arithmancy:rulings:${dataset.game ?? ''}`)),
    );
  } catch {
    // Blocked storage holds neither.
  }
}

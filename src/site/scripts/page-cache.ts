/**
 * Our forms turn autocomplete off, so that no browser fills them in behind the calculator's back. Safari takes that
 * for a secret, and resets such a form when Back brings its page out of the cache. So it is on while the page is there.
 */
export function keepFormsBehindBack(): void {
  const setAutocomplete = (state: AutoFillBase): void =>
    document.querySelectorAll<HTMLFormElement>('form[autocomplete]').forEach((form) => (form.autocomplete = state));
  window.addEventListener('pagehide', ({ persisted }) => persisted && setAutocomplete('on'));
  addEventListener('pageshow', () => setAutocomplete('off'));
}

import { followStore, recall, remember } from '../../ui/device/store.ts';

export function handleThemeSwitch(): void {
  const button = document.querySelector('[data-theme-switch]');
  const system = matchMedia('(prefers-color-scheme: dark)');
  const { dataset } = document.documentElement;
  const isDark = (): boolean => dataset.theme === 'dark' || (dataset.theme !== 'light' && system.matches);
  function show(): void {
    // Setting it, even to what it was, has the browser restyle the page.
    if (dataset.theme !== recall('theme')) dataset.theme = recall('theme');
    button?.setAttribute('aria-pressed', `${isDark()}`);
  }

  button?.addEventListener('click', () => {
    const dark = !isDark();
    // Switching back to the system's theme goes back to following it.
    remember('theme', dark === system.matches ? '' : dark ? 'dark' : 'light');
  });
  system.addEventListener('change', show);
  followStore(show, 'theme');
}

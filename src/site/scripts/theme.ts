import { remember } from '../../ui/device/store.ts';

export function handleThemeSwitch(): void {
  const button = document.querySelector('[data-theme-switch]');
  const system = matchMedia('(prefers-color-scheme: dark)');
  const { dataset } = document.documentElement;
  const isDark = (): boolean => dataset.theme === 'dark' || (dataset.theme !== 'light' && system.matches);
  const show = (): void => button?.setAttribute('aria-pressed', `${isDark()}`);

  button?.addEventListener('click', () => {
    const dark = !isDark();
    // Switching back to the system's theme goes back to following it.
    dataset.theme = dark === system.matches ? '' : dark ? 'dark' : 'light';
    remember('theme', dataset.theme);
    show();
  });
  system.addEventListener('change', show);
  show();
}

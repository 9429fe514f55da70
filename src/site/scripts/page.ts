import { closeMenuOnAnchor } from './menu.ts';
import { previewRules } from './previews.ts';
import { handleSharing } from './sharing.ts';
import { handleThemeSwitch } from './theme.ts';

handleThemeSwitch();
closeMenuOnAnchor();
handleSharing();
previewRules();
document.querySelector('[data-print]')?.addEventListener('click', () => print());

import { closeMenuOnAnchor } from './menu.ts';
import { previewRules } from './previews.ts';
import { offerSearch } from './search.ts';
import { handleSharing } from './sharing.ts';
import { handleThemeSwitch } from './theme.ts';

handleThemeSwitch();
closeMenuOnAnchor();
handleSharing();
previewRules();
offerSearch();
document.querySelector('[data-print]')?.addEventListener('click', () => print());

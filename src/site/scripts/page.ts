import { closeMenuOnAnchor } from './menu.ts';
import { keepOffline } from './offline.ts';
import { previewRules } from './previews.ts';
import { offerSearch } from './search.ts';
import { handleSharing } from './sharing.ts';
import { handleThemeSwitch } from './theme.ts';

handleThemeSwitch();
closeMenuOnAnchor();
handleSharing();
previewRules();
offerSearch();
keepOffline();
document.querySelector('[data-print]')?.addEventListener('click', () => print());

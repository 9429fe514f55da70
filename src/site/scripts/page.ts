import { watchOtherPages } from '../../ui/device/store.ts';
import { closeMenuOnAnchor } from './menu.ts';
import { keepOffline } from './offline.ts';
import { previewRules } from './previews.ts';
import { showTableReadings } from './readings.ts';
import { offerSearch } from './search.ts';
import { handleSharing } from './sharing.ts';
import { handleThemeSwitch } from './theme.ts';

if (document.querySelector('[data-island]')) void import('../islands/wake.tsx').then((code) => code.wakeIslands());
watchOtherPages();
handleThemeSwitch();
showTableReadings();
closeMenuOnAnchor();
handleSharing();
previewRules();
offerSearch();
keepOffline();
document.querySelector('[data-print]')?.addEventListener('click', () => print());

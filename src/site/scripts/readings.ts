import { followStore } from '../../ui/device/store.ts';
import { recallRulings } from '../../ui/device/table-rulings.ts';

/** The text gives our readings, so a note shows wherever this table has chosen another. */
export function showTableReadings(): void {
  followStore(() => {
    const chosen = recallRulings(document.documentElement.dataset.game ?? '').split('&');
    for (const note of document.querySelectorAll<HTMLElement>('[data-reading]')) {
      note.hidden = !chosen.includes(note.dataset.reading ?? '');
    }
  }, 'rulings:');
}

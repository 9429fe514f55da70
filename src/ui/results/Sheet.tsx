import type { JSX } from 'preact';
import type { SheetBlock } from '../../calculator/report/report.ts';

/** The print styles hide everything but an element marked `printing`. */
function printAlone(sheet: Element | null): void {
  sheet?.classList.add('printing');
  addEventListener('afterprint', () => sheet?.classList.remove('printing'), { once: true });
  print();
}

export function Sheet({ block: { title, lines, text } }: { block: SheetBlock }): JSX.Element {
  return (
    <div class="sheet">
      <header>
        <b dir="auto">{title}</b>
        <button
          type="button"
          class="scripted"
          onClick={({ currentTarget }) => printAlone(currentTarget.closest('.sheet'))}
        >
          Print
        </button>
      </header>
      <dl>
        {lines.map(([label, entry]) => (
          <div>
            <dt>{label}</dt>
            <dd dir="auto">{entry}</dd>
          </div>
        ))}
      </dl>
      {text && <p dir="auto">{text}</p>}
    </div>
  );
}

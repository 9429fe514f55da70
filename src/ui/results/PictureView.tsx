import type { JSX } from 'preact';
import type { Picture } from '../../calculator/report/report.ts';
import { Bars } from './Bars.tsx';
import { Faces } from './Faces.tsx';
import { Notes } from './Notes.tsx';
import { Fetched } from './OnDemand.tsx';
import { Panel } from './Panel.tsx';
import { Sheet } from './Sheet.tsx';

export function PictureView({ block }: { block: Picture }): JSX.Element {
  switch (block.kind) {
    case 'faces':
      return (
        <Panel title={block.title}>
          <Faces block={block} />
        </Panel>
      );
    case 'bars':
      return (
        <Panel title={block.title}>
          <Bars {...block} />
        </Panel>
      );
    case 'rows':
      return <Fetched load={() => import('./Rows.tsx')} part="Rows" props={{ block }} />;
    case 'sheet':
      return <Sheet block={block} />;
    case 'notes':
      return <Notes notes={block.notes} />;
  }
}

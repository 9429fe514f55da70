import type { JSX } from 'preact';
import type { FacesBlock } from '../../calculator/report/report.ts';
import { Fold } from '../form/Fold.tsx';
import { OnDemand } from '../OnDemand.tsx';
import { Key, toneClass } from './Figure.tsx';
import { Panel, TablePanel } from './Panel.tsx';
import { useReuse } from '../use-reuse.ts';

/** A picture with more columns than this has no room to number its faces. */
const NUMBERED = 10;

export function Faces({ block }: { block: FacesBlock }): JSX.Element {
  const { title, columns, faces } = block;
  const reuse = useReuse();
  const dense = columns > NUMBERED;
  return (
    <Panel title={title}>
      <div
        class={`faces of-${columns}`}
        role="img"
        aria-label={`${title}, marked by outcome. The same follows as a table.`}
      >
        {faces.map(({ label, look }, at) =>
          reuse(at, label + look.name + look.mark, () => (
            <i class={toneClass(look)}>
              {!dense && <b>{label}</b>}
              {look.mark}
            </i>
          )),
        )}
      </div>
      {dense && <Key looks={[...new Set(faces.map(({ look }) => look))]} />}
      <Fold title="These dice as a table">
        {() => <OnDemand>{({ facesTable }) => <TablePanel table={facesTable(block)} />}</OnDemand>}
      </Fold>
    </Panel>
  );
}

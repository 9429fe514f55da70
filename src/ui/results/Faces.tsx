import type { JSX } from 'preact';
import type { FacesBlock } from '../../calculator/report/report.ts';
import { range } from '../../dice/range.ts';
import { Key, toneClass } from './Swatch.tsx';

/** A picture with more columns than this has no room to number its faces. */
const NUMBERED = 12;

/** It is built of rows, since the content security policy allows no style attribute to give a number of columns. */
export function Faces({ block: { title, columns, faces, legend } }: { block: FacesBlock }): JSX.Element {
  const dense = columns > NUMBERED;
  return (
    <>
      <div
        class={dense ? 'faces dense' : 'faces'}
        role="img"
        aria-label={`${title}. It is also a table, under “More tables and charts”.`}
      >
        {range(0, faces.length - 1, columns).map((start) => (
          <div>
            {range(start, start + columns - 1).map((at) => {
              const face = faces[at];
              if (!face) return <span />;
              return (
                <i key={at} class={toneClass(face.look)}>
                  {!dense && <b>{face.label}</b>}
                  {face.look.mark}
                </i>
              );
            })}
          </div>
        ))}
      </div>
      {legend === undefined ? (
        <Key looks={[...new Set(faces.map(({ look }) => look))]} />
      ) : (
        legend && <p class="key">{legend}</p>
      )}
    </>
  );
}

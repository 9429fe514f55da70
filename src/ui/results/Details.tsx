import type { ComponentChildren, JSX } from 'preact';
import { useCalculator } from '../context.ts';
import { Fold } from '../form/Fold.tsx';
import { SaveButton } from '../party/SaveButton.tsx';
import { EveryResult } from './EveryResult.tsx';
import { OnDemand } from './OnDemand.tsx';
import { PictureView } from './PictureView.tsx';
import { Sharing } from './Sharing.tsx';
import { Terms } from './Terms.tsx';

interface Props {
  /** Inside a rule, all of it waits behind one fold. */
  readonly folded: boolean;
  readonly link: string;
  readonly onExact: (exact: boolean) => void;
}

/** All that explains the answer: a picture, and then folds. */
export function Details({ folded, link, onExact }: Props): JSX.Element {
  const { calculator, values, forecast, exact } = useCalculator();
  const { terms, pictures = [] } = forecast?.report ?? {};
  const contents = (open: boolean): ComponentChildren => (
    <>
      {open && calculator.saves && <SaveButton {...calculator.saves} />}
      {open && terms && <Terms terms={terms} />}
      {open && pictures.map((block) => <PictureView key={block.kind} block={block} />)}
      {open && forecast && values.pin && <OnDemand part="SideBySide" />}
      <Fold title="Every outcome, and exact fractions">
        <div class="actions scripted">
          <button type="button" aria-pressed={exact} onClick={() => onExact(!exact)}>
            Exact fractions
          </button>
        </div>
        {forecast && <EveryResult forecast={forecast} />}
      </Fold>
      <Fold title="More tables and charts" class="scripted">
        {(more) => more && <OnDemand part="More" />}
      </Fold>
      <Sharing link={link} />
    </>
  );
  if (!folded) return <div class="results">{contents(true)}</div>;
  return (
    <Fold
      class="results"
      title="Open out: pictures, every outcome, sharing"
      reveal={pictures.some(({ kind }) => kind === 'rows')}
    >
      {contents}
    </Fold>
  );
}

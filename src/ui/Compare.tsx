import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkDraft, draftOf } from '../calculator/inputs/draft.ts';
import { readLink, writeLink } from '../calculator/inputs/link.ts';
import { useSession } from './context.ts';
import { Fold } from './form/Fold.tsx';
import { OnDemand } from './OnDemand.tsx';
import { Chart } from './results/Chart.tsx';
import { TablePanel } from './results/Panel.tsx';

export function Curve({ keys, ready }: { keys: readonly string[]; ready: boolean }): JSX.Element {
  const { calculator, values } = useSession();
  const [chosen, choose] = useState('');
  const usable = keys.filter((key) => !calculator.unused?.(values).includes(key));
  const varied = usable.includes(chosen) ? chosen : (usable[0] ?? '');
  return (
    <Fold title="Odds curve: vary one input">
      {() => (
        <>
          <div class="actions">
            {usable.map((key) => (
              <button type="button" aria-pressed={key === varied} onClick={() => choose(key)}>
                {calculator.fields[key]?.label}
              </button>
            ))}
          </div>
          {ready && <OnDemand>{({ curve }) => <Chart block={curve(calculator, values, varied)} />}</OnDemand>}
        </>
      )}
    </Fold>
  );
}

export function Pin(): JSX.Element {
  const { calculator, values, set } = useSession();
  const fields = { ...calculator.fields, ...calculator.rulings };
  const pin = values.pin as string;
  const { draft, hasValues } = readLink(fields, pin);
  const pinned = checkDraft(fields, draft);
  const [problem] = pin && !hasValues ? ['no field is named.'] : Object.values(pinned.problems);
  return (
    <div class="pin scripted">
      <div class="actions">
        <button type="button" onClick={() => set({ pin: pin ? '' : writeLink(fields, draftOf(fields, values)) })}>
          {pin ? 'Unpin' : 'Pin this'}
        </button>
        <small>{pin ? 'Change an input to see the difference.' : 'Then change an input, and compare.'}</small>
      </div>
      {problem && <p class="problem">In the pinned set-up, {problem}</p>}
      {pin && !problem && (
        <OnDemand>{({ sideBySide }) => <TablePanel table={sideBySide(calculator, pinned.values, values)} />}</OnDemand>
      )}
    </div>
  );
}

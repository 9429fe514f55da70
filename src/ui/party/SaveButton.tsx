import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../addresses.ts';
import { useCalculator } from '../context.ts';
import { loadPartyCode } from './party-code.ts';

/** In a builder, adds what it has made to the party. */
export function SaveButton({ kind, label }: { kind: string; label: string }): JSX.Element {
  const { game, values, forecast } = useCalculator();
  const [said, say] = useState('');
  function save(): void {
    loadPartyCode()
      .then(({ saveBuilt }) => saveBuilt(game, kind, values))
      .then(say, () => say('Not saved. Check your connection, then reload.'));
  }
  return (
    <div class="actions saving scripted">
      <button type="button" {...{ [`data-save-${kind}`]: '' }} disabled={!forecast} onClick={save}>
        {label}
      </button>
      <small role="status">{said && <a href={href(`${game}/party/`)}>{said}</a>}</small>
    </div>
  );
}

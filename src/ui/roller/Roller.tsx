import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Rolled } from '../../calculator/calculator.ts';
import { playTyped, throwAll, type Typed } from '../../calculator/rolls/throws.ts';
import { ruleHref } from '../addresses.ts';
import { useSession } from '../context.ts';
import { validity } from '../form/control.ts';
import { Problem } from '../form/Labels.tsx';
import { toneClass } from '../results/Figure.tsx';
import { logRoll } from '../device/roll-log.ts';

const NOTHING: Typed = new Map();

export function Roller({ ready }: { ready: boolean }): JSX.Element {
  const { game, calculator, prefix, values, set } = useSession();
  const [typed, setTyped] = useState(NOTHING);
  const [history, setHistory] = useState<readonly Rolled[]>([]);
  const [typing, setTyping] = useState<string>();
  // The line last logged for the dice that are showing, so that one roll is logged once.
  const logged = useRef('');

  const run = { rolls: history.length, tally: history.reduce((tally, { gain = 0 }) => tally + gain, 0) };
  const standing = ready && history.length > 0 ? calculator.track?.(values, run) : undefined;
  const { throws, rolled } = playTyped(calculator, values, run, typed);
  const preview = throws.length > 0 && !standing?.over ? rolled : undefined;
  const shown = ready ? (preview ?? history.at(-1)) : undefined;
  // A roll that changes something waits to be accepted, since "1" may be on its way to "17".
  const waits = Boolean(calculator.track ?? calculator.fills);

  function accept(dice: Typed): void {
    const result = playTyped(calculator, values, run, dice).rolled;
    if (!result || !ready || standing?.over) return;
    const line = `${result.look.name}. ${result.why}`;
    if (waits || dice !== typed || line !== logged.current) logRoll(game, (logged.current = line));
    setTyped(waits ? NOTHING : dice);
    if (waits) setHistory([...history, result]);
    if (result.set) set(result.set);
  }

  function type(label: string, entry: string): void {
    // Retyping the first die starts a new roll, which must not borrow the last one's other dice.
    const isNew = logged.current !== '' && label === throws[0]?.label;
    if (isNew) logged.current = '';
    setTyped(new Map(isNew && !waits ? NOTHING : typed).set(label, entry));
  }

  return (
    <div class="roller scripted" role="group" aria-label="Roll, or type the dice that you threw">
      <div class="throws">
        <button
          type="button"
          class="primary"
          aria-disabled={!ready || standing?.over}
          onClick={() => accept(throwAll(calculator, values, run))}
        >
          {calculator.rollLabel ?? 'Roll it'}
        </button>
        {throws.length > 1 && <small>Or type what you threw:</small>}
        {throws.map(({ label, problem }, at) => {
          const [id, entry] = [`${prefix}-throw-${at}`, typed.get(label) ?? ''];
          const fault = typing === label && entry.length < 2 ? undefined : problem;
          return (
            <div key={label} class="field">
              <label for={id}>{throws.length === 1 ? `Or type your ${label}` : label}</label>
              <input
                id={id}
                inputMode="numeric"
                placeholder="roll"
                value={entry}
                onInput={({ currentTarget }) => type(label, currentTarget.value)}
                onFocus={() => setTyping(label)}
                onBlur={() => setTyping(undefined)}
                onChange={() => waits || accept(typed)}
                onKeyDown={({ key }) => key === 'Enter' && accept(typed)}
                {...validity(id, fault)}
              />
              <Problem id={id} problem={fault} />
            </div>
          );
        })}
        {waits && preview && (
          <button type="button" onClick={() => accept(typed)}>
            Use this roll
          </button>
        )}
      </div>
      <div role="status">
        {shown && (
          <p class="rolled">
            <b class={toneClass(shown.look)}>{shown.look.name}</b> {shown.why} {shown.follows}{' '}
            <a href={ruleHref(game, shown.rule)}>Read the rule</a>
          </p>
        )}
        {standing && <p class="standing">{standing.status}</p>}
      </div>
      {calculator.track && (
        <div class="actions">
          <button type="button" aria-disabled={history.length === 0} onClick={() => setHistory(history.slice(0, -1))}>
            Undo
          </button>
          <button type="button" aria-disabled={history.length === 0} onClick={() => setHistory([])}>
            Start again
          </button>
        </div>
      )}
    </div>
  );
}

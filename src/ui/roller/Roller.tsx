import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { playRoll } from '../../calculator/rolls/play.ts';
import { isOnItsWay, keeping, previewRoll } from '../../calculator/rolls/throws.ts';
import { UNTHROWN, type Dice } from '../../dice/die.ts';
import { randomDice } from '../../dice/random.ts';
import { useCalculator } from '../context.ts';
import { validity } from '../form/control-props.ts';
import { CrowdFold } from '../form/CrowdFold.tsx';
import { Problem } from '../form/Labels.tsx';
import { useLastGood } from '../form/use-last-good.ts';

/** Typed dice are no roll until the button or Enter makes them one. The button throws only those that are missing. */
export function Roller(): JSX.Element {
  const { game, name, calculator, play, values, forecast, dispatch } = useCalculator();
  const root = useRef<HTMLDivElement>(null);
  const [typing, setTyping] = useState<string>();
  const { throws, verdict } = previewRoll(calculator, useLastGood(forecast && values) ?? values, play.typed);
  const rollLabel = useLastGood(forecast?.report)?.rollLabel ?? 'Roll it';
  const ready = forecast !== undefined && !forecast.standing?.over;
  const anyTyped = throws.some(({ total, problem }) => total !== undefined || problem);
  const allTyped = throws.every(({ total, problem }) => total !== undefined || problem);

  /** Goes to the first box that needs the reader, and says whether there was one. */
  function focusOn(needs: (each: (typeof throws)[number], at: number) => unknown): boolean {
    const box = root.current?.querySelectorAll('input')[throws.findIndex(needs)];
    box?.focus();
    return box !== undefined;
  }

  function roll(rest: Dice): void {
    if (!ready || focusOn(({ problem }) => problem)) return;
    dispatch({ kind: 'roll', roll: playRoll(calculator, name, values, forecast.report, keeping(throws, rest)) });
  }

  function enter(from: number): void {
    setTyping(undefined);
    if (focusOn(({ die, total }, at) => total === undefined && (!die.optional || (at > from && !die.followUp)))) return;
    roll(() => UNTHROWN);
  }

  const faults = throws.map(({ slot, die, problem }) =>
    typing === slot && isOnItsWay(die, play.typed[slot] ?? '') ? undefined : problem,
  );
  const idOf = (at: number): string => `${game}-${name}-throw-${at}`;
  return (
    <div class="roller scripted" role="group" aria-label="Roll, or type the dice that you threw" ref={root}>
      <div class="throws">
        <button
          type="button"
          class="primary"
          data-roller
          data-repeats
          aria-disabled={!ready}
          onClick={() => roll(randomDice())}
        >
          <span>{!anyTyped ? rollLabel : allTyped ? 'Use this roll' : 'Roll the rest'}</span>
        </button>
        <CrowdFold title="Or type the dice" most={4} needed={anyTyped}>
          {throws.map(({ label, slot, die }, at) => (
            <div key={slot} class="field">
              <label for={idOf(at)}>{throws.length === 1 ? `Or type your ${label}` : label}</label>
              <input
                id={idOf(at)}
                data-throw
                inputMode={die.low < 0 ? 'text' : 'numeric'}
                placeholder={throws.length > 1 ? 'or type' : undefined}
                value={play.typed[slot] ?? ''}
                onInput={({ currentTarget }) => {
                  setTyping(slot);
                  dispatch({ kind: 'type', slot, entry: currentTarget.value });
                }}
                onBlur={() => setTyping(undefined)}
                onKeyDown={({ key, repeat }) => key === 'Enter' && !repeat && enter(at)}
                {...validity(idOf(at), faults[at])}
              />
            </div>
          ))}
        </CrowdFold>
      </div>
      {faults.map((fault, at) => (
        <Problem id={idOf(at)} problem={fault} />
      ))}
      {ready && anyTyped && verdict && <p class="would-give">Would give: {verdict.look.name}</p>}
    </div>
  );
}

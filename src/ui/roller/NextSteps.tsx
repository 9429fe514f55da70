import type { JSX } from 'preact';
import { valuesIn } from '../../calculator/calculator.ts';
import { inert } from '../../calculator/report/chat.ts';
import { describeRoll, type PlayedRoll } from '../../calculator/rolls/play.ts';
import { makeRoll, queryAfter } from '../../calculator/rolls/roll.ts';
import { keeping } from '../../calculator/rolls/throws.ts';
import { randomDice } from '../../dice/random.ts';
import { calculatorHref } from '../addresses.ts';
import { useCalculator } from '../context.ts';

/** What a reader can do about what just happened. */
export function NextSteps(): JSX.Element {
  const { game, name, label, calculator, play, forecast, dispatch } = useCalculator();
  const { roll, steps } = play;
  const { done, tap } = steps.at(-1) ?? {};
  const { standing, report } = forecast ?? {};

  /** Throws the dice that a roll left out, with the inputs that it was made with. */
  function complete(made: PlayedRoll): void {
    const record = makeRoll(calculator, valuesIn(calculator, made.inputs), keeping(made.dice, randomDice()));
    dispatch({ kind: 'roll', roll: { ...made, ...record } });
  }

  return (
    <div class={`actions next-steps scripted${done && !tap ? ' undoable' : ''}`}>
      {done && <small role="status">{done}</small>}
      {steps.length > 0 && (
        <button key="undo" type="button" data-repeats onClick={() => dispatch({ kind: 'undo' })}>
          Undo
        </button>
      )}
      {roll?.unthrown[0] && (
        <button type="button" onClick={() => complete(roll)}>
          Roll the {roll.unthrown.join(' and ').toLowerCase()}
        </button>
      )}
      {standing?.begun && (
        <button type="button" onClick={() => dispatch({ kind: 'restart' })}>
          {standing.restartLabel ?? 'Start again'}
        </button>
      )}
      {roll && (
        <button
          type="button"
          data-copy-link={calculatorHref(game, name, queryAfter(calculator, roll))}
          data-line={inert(`${label}: ${describeRoll(roll)}`)}
        >
          Copy result
        </button>
      )}
      {report?.onward?.query && (
        <a href={calculatorHref(game, report.onward.calculator, report.onward.query)}>{report.onward.label} →</a>
      )}
    </div>
  );
}

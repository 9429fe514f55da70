import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CalculatorView, type Placement } from '../../ui/CalculatorView.tsx';
import { asker } from '../ask.ts';
import { anyDice } from '../calculator.ts';
import type { Survey } from '../survey.ts';
import { SurveyContext } from './context.ts';
import { DiceDetails } from './DiceDetails.tsx';
import { Fallen } from './Fallen.tsx';
import { LingeringAnswer } from './Lingering.tsx';
import { RollBoxes } from './RollBoxes.tsx';

const PARTS = { Answer: LingeringAnswer, Form: RollBoxes, RollView: Fallen, Details: DiceDetails };
const FAILED = 'The odds could not be worked out. Check your connection, then reload.';
/** Milliseconds without a key before a half-typed roll is called a mistake. */
const PAUSE = 1200;

const { ask, start } = asker('survey');

/** `first` is of the default roll. A worker reads and works out every other, so the page carries none of that code. */
export function View({ first, ...placement }: Placement & { first: Survey }): JSX.Element {
  const [survey, setSurvey] = useState(first);
  const [held, hold] = useState<string>();
  const wanted = useRef(first.rolls);

  async function request(rolls: string): Promise<void> {
    if (rolls === wanted.current) return;
    wanted.current = rolls;
    const answer = await ask(rolls);
    if (answer?.unfinished && document.querySelector('.rolls input:focus')) {
      hold(answer.rolls);
      await new Promise((resume) => setTimeout(resume, PAUSE));
    }
    if (rolls === wanted.current) setSurvey(answer ?? { rolls: rolls.trim(), lines: [], dice: 0, problem: FAILED });
  }
  return (
    <SurveyContext.Provider value={{ survey, held, request, prepare: start }}>
      <CalculatorView {...placement} calculator={anyDice(() => survey)} parts={PARTS} />
    </SurveyContext.Provider>
  );
}

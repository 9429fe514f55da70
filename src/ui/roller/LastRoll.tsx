import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { checkDraft } from '../../calculator/inputs/draft.ts';
import { readLink } from '../../calculator/inputs/link.ts';
import type { PlayedRoll } from '../../calculator/rolls/play.ts';
import { ruleHref } from '../addresses.ts';
import { useCalculator } from '../context.ts';
import { unsaved } from '../device/store.ts';
import { useStored } from '../device/use-stored.ts';
import { toneClass } from '../results/Swatch.tsx';

interface Props {
  /** Not from `useCalculator`, which would draw a roll again at every move. */
  readonly game: string;
  readonly roll: PlayedRoll;
}

export function RollView({ game, roll: { outcome, look, why, follows, rule, who, saved } }: Props): JSX.Element {
  const ending = [
    follows && `${follows} `,
    saved && <b>{`${saved} `}</b>,
    <a href={ruleHref(game, rule)}>Read the rule</a>,
  ];
  const verdict = [
    <b class={`verdict ${toneClass(look)}`}>{look.name}</b>,
    who && <b>{` ${who}${typeof why === 'string' ? ':' : ''}`}</b>,
  ];
  return (
    <div class="rolled" data-roll={outcome}>
      {typeof why === 'string' ? (
        <p>
          {verdict} {why} {ending}
        </p>
      ) : (
        [
          <p>{verdict}</p>,
          why.map((share) => (
            <p>
              {' '}
              <b>
                <bdi>{share.who}</bdi>: {share.look.name}.
              </b>{' '}
              {share.why}{' '}
            </p>
          )),
          <p>{ending}</p>,
        ]
      )}
    </div>
  );
}

/** The last roll as it was made, whatever the inputs have become. */
export function LastRoll({ View }: { View: typeof RollView }): JSX.Element {
  const { game, calculator, play, values, forecast } = useCalculator();
  const { rulings } = calculator;
  const refused = useStored(() => unsaved.size > 0) && play.steps.length > 0;
  const earlier =
    forecast?.standing?.begun &&
    checkDraft(rulings, play.roll ? readLink(rulings, play.roll.inputs).draft : (play.linked ?? play.draft));
  const reruled = earlier && Object.keys(rulings).some((key) => earlier.values[key] !== values[key]);
  const rolled = useMemo(() => play.roll && <View key={play.roll.id} game={game} roll={play.roll} />, [play.roll]);
  return (
    <div class="last-roll" role="status">
      {rolled}
      {reruled && <p class="notice">The changed ruling applies from the next roll. Those already made stand.</p>}
      {refused && (
        <p class="notice">This browser’s storage is full or blocked, so a reload would lose what has changed.</p>
      )}
    </div>
  );
}

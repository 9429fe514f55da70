import type { RunFormat } from '../../calculator/library/series.ts';
import { FATIGUE_STEPS, shifted, type Fatigue } from './rules/fatigue.ts';
import { REST_MINUTES, REST_TIMES } from './rules/recovery.ts';

/** The tally is the steps of fatigue taken. A cast that does not tire has no gain. */
export const FATIGUE_RUN: RunFormat<{ fatigue: Fatigue; made: number; tired: number }> = {
  write: ({ made, tired }) => ({ rolls: made, tally: tired }),
  read({ fatigue }, { rolls, tally }) {
    const now = FATIGUE_STEPS[FATIGUE_STEPS.indexOf(fatigue) + tally];
    return now && { fatigue: now, made: rolls, tired: tally };
  },
  gain: (_, steps) => steps || undefined,
};

/** What the full hour adds to a tally, whatever was left to recover. */
const FULL_REST_GAIN = FATIGUE_STEPS.length;

type Resting = Exclude<Fatigue, 'unconscious'>;

/** The tally is the steps recovered. */
export const RECOVERY_RUN: RunFormat<{ fatigue: Resting; rested: number; recovered: number }> = {
  write: ({ rested, recovered }) => ({ rolls: rested / REST_MINUTES, tally: recovered }),
  read({ fatigue }, { rolls, tally }) {
    const steps = FATIGUE_STEPS.indexOf(fatigue);
    const recovered = Math.min(tally, steps);
    const most = rolls === REST_TIMES.length ? steps - 1 + FULL_REST_GAIN : steps;
    if (tally > most) return undefined;
    return { fatigue: shifted(fatigue, -recovered) as Resting, rested: rolls * REST_MINUTES, recovered };
  },
  gain: ({ outcome }, steps) => (outcome === 'rested' ? FULL_REST_GAIN : steps),
};

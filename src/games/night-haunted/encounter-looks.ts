import type { Look } from '../../calculator/odds/outcomes.ts';
import type { FacesBlock } from '../../calculator/report/report.ts';
import { range } from '../../dice/range.ts';
import { ENCOUNTER_DIE, turnEvent, type TurnEvent } from './rules/encounter-die.ts';

export const EVENT_LOOKS: Record<TurnEvent, Look> = {
  encounter: { name: 'Encounter', tone: 'harm', mark: '!' },
  atmosphere: { name: 'Atmosphere', tone: 'neutral', mark: 'A' },
  fatigue: { name: 'Fatigue', tone: 'mixed', mark: 'F' },
  respite: { name: 'Respite', tone: 'success', mark: 'R' },
};

export function encounterFaces(): FacesBlock {
  const sides = range(ENCOUNTER_DIE.low, ENCOUNTER_DIE.high);
  const faces = sides.map((die) => ({ label: `${die}`, look: EVENT_LOOKS[turnEvent(die)] }));
  return { kind: 'faces', title: 'The Encounter Die', columns: faces.length, faces };
}

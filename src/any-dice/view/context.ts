import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Survey } from '../survey.ts';

export interface Surveying {
  /** The last that was finished, which may be of earlier rolls. */
  readonly survey: Survey;
  /** The last rolls whose problem was held back, since they were still being typed. */
  readonly held?: string;
  readonly request: (rolls: string) => void;
  readonly prepare: () => void;
}

export const SurveyContext = createContext<Surveying | undefined>(undefined);

export function useSurvey(): Surveying {
  return useContext(SurveyContext) as Surveying;
}

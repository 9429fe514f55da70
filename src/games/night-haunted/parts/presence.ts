import type { Note } from '../../../calculator/report/report.ts';

const rule = 'presence-of-the-dark-lord';

export function presenceRoll(cause: string): Note {
  return {
    title: 'Presence of the Dark Lord',
    text: `${cause} calls for a Presence roll. Our copy lacks its dice.`,
    rule,
  };
}

export const PRESENCE_FAILS: Note = {
  title: 'Presence of the Dark Lord',
  text: 'A question directly about him fails the Presence roll automatically.',
  rule,
};

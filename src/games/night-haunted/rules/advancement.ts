/** The expeditions to come back from, while at the Rank below, that earn each of the first three Ranks. */
export const RANK_EXPEDITIONS = { apprentice: 1, journeyman: 3, auror: 5 } as const;

export const RANK_BONUS = 1;

/** The scores that each Rank's bonus may go to: one of them, where there are two. A skipped Rank gives nothing. */
export const RANK_SCORES = {
  apprentice: ['Strength', 'Luck'],
  journeyman: ['Strength', 'Luck'],
  auror: ['Strength', 'Luck'],
  warlock: ['Strength'],
  master: ['Luck'],
} as const;

/** These are earned by a deed, and need no lower Rank. */
export const DEED_RANKS = ['Warlock', 'Master'] as const;

export const STATS = ['courage', 'wisdom', 'cunning'] as const;
export type Stat = (typeof STATS)[number];
export const SCORES = ['courage', 'wisdom', 'cunning', 'strength', 'luck', 'shadow'] as const;
export type Score = (typeof SCORES)[number];

export const STAT_RANGE = { low: -1, high: 2 } as const;
export const STARTING_STATS = [1, 0, -1] as const;
export const STARTING_STRENGTH = 6;
export const STARTING_LUCK = 7;
export const STARTING_SHADOW = 0;

export const HOUSE_BONUS = 1;
export const HOUSES = { Gryffindor: 'Courage', Hufflepuff: 'Luck', Ravenclaw: 'Wisdom', Slytherin: 'Cunning' } as const;
export type House = keyof typeof HOUSES;

/** A character's Rank is its place in this list. */
export const RANKS = ['Novice', 'Apprentice', 'Journeyman', 'Auror', 'Warlock', 'Master'] as const;
export const HIGHEST_RANK = RANKS.length - 1;

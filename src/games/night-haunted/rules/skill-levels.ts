export const SKILL_NAMES = {
  athletics: 'Athletics',
  charms: 'Charms',
  courtesy: 'Courtesy',
  creatures: 'Creatures',
  curses: 'Curses',
  devices: 'Devices',
  divination: 'Divination',
  fighting: 'Fighting',
  herbology: 'Herbology',
  potions: 'Potions',
  stealth: 'Stealth',
  transfiguration: 'Transfiguration',
  'wand-lore': 'Wand-Lore',
} as const;
export type Skill = keyof typeof SKILL_NAMES;
export const SKILLS = Object.keys(SKILL_NAMES) as readonly Skill[];

/** What each level adds to a roll. Our copy states only the two ends, so those between are a ruling. */
export const SKILL_LEVELS = { untrained: -1, basic: 0, advanced: 1, expert: 2, master: 3 } as const;
export type Level = keyof typeof SKILL_LEVELS;
export const LEVELS = Object.keys(SKILL_LEVELS) as readonly Level[];

/** The Points that it takes to reach a level from the one below. */
export const LEVEL_COSTS = { basic: 10, advanced: 20 } as const;

/** The next level and its price, or nothing where our copy gives no price. */
export function raiseFrom(level: Level): { readonly to: Level; readonly cost: number } | undefined {
  if (level === 'untrained') return { to: 'basic', cost: LEVEL_COSTS.basic };
  if (level === 'basic') return { to: 'advanced', cost: LEVEL_COSTS.advanced };
  return undefined;
}

export const UNTRAINED = -1;
export const MASTER = 3;

export const DEFAULT_STATS = {
  athletics: 'Courage',
  charms: 'Wisdom',
  creatures: 'Courage',
  courtesy: 'Depends on the approach',
  curses: 'Cunning + Shadow',
  devices: 'Cunning',
  divination: 'Wisdom',
} as const;

export const MAGICAL_SKILLS = {
  'counter-jinx': 'Counter-Jinx',
  charms: 'Charms',
  conjuration: 'Conjuration',
  divination: 'Divination',
  glamour: 'Glamour',
  'hexes-and-curses': 'Hexes & Curses',
  healing: 'Healing',
  potions: 'Potions',
  summoning: 'Summoning',
  transfiguration: 'Transfiguration',
  warding: 'Warding',
  'weather-witching': 'Weather Witching',
} as const;
export type MagicalSkill = keyof typeof MAGICAL_SKILLS;

import type { Level, Skill } from './skill-levels.ts';
import type { House, Score } from './stats.ts';

export const CLAN_COUNT = 24;
export const CLANS_PER_HOUSE = 6;
export const CLAN_ITEMS = { offered: 6, chosen: 2 } as const;

/** The Fatigue that the Granger and McGonagall Flaws deal out. */
export const FLAW_FATIGUE = 1;
export const HAGGRIDE_IMMUNE_ROUNDS = 1;

/** A clan's mechanics. Its lore and items are the author's own writing, and are read in its post. */
export interface Clan {
  readonly name: string;
  readonly house: House;
  readonly bonus: Readonly<Partial<Record<Score, number>>>;
  /** A Skill that is left out is Untrained. */
  readonly skills: Readonly<Partial<Record<Skill, Level>>>;
  readonly action: string;
  readonly flaw: string;
  readonly post?: string;
}

const POSTS = 'https://houselesshills.blogspot.com/2022/10/';

/** The clans that we have. */
export const CLANS = {
  granger: {
    name: 'Granger',
    house: 'Gryffindor',
    bonus: { wisdom: 1 },
    skills: { charms: 'advanced', curses: 'advanced', transfiguration: 'advanced' },
    action: 'Have one question about magic or its history answered. It must concern the past.',
    flaw: `When an ally fails a roll, lecture them, which gives them ${FLAW_FATIGUE} Fatigue.`,
    post: `${POSTS}night-haunted-hogwarts-clan-granger.html`,
  },
  mcgonagall: {
    name: 'McGonagall',
    house: 'Gryffindor',
    bonus: {},
    skills: { transfiguration: 'expert', charms: 'basic', courtesy: 'basic', athletics: 'basic' },
    action: 'Turn into a cat, for as long as you like.',
    flaw: `When an ally fails a roll, gain ${FLAW_FATIGUE} Fatigue yourself.`,
    post: `${POSTS}night-haunted-hogwarts-clan-mcgonagall.html`,
  },
  haggride: {
    name: 'Haggríde',
    house: 'Gryffindor',
    bonus: { strength: 3 },
    skills: { creatures: 'advanced', herbology: 'basic', fighting: 'basic' },
    action: `Do a mighty feat, or for ${HAGGRIDE_IMMUNE_ROUNDS} round ignore every hostile spell but the Unforgivables.`,
    flaw: 'Follow an impulse that puts you or your friends in danger.',
    post: `${POSTS}night-haunted-hogwarts-clan-haggride.html`,
  },
  sprout: {
    name: 'Sprout',
    house: 'Hufflepuff',
    bonus: {},
    skills: { herbology: 'expert', charms: 'advanced', potions: 'basic', 'wand-lore': 'basic' },
    action: 'Cure an Injury, or a condition of the body.',
    flaw: 'Show an enemy mercy.',
    post: `${POSTS}night-haunted-hogwarts-clan-sprout.html`,
  },
  diggory: {
    name: 'Diggory',
    // An inference: the clan looks to the Sprouts as its Head of House.
    house: 'Hufflepuff',
    bonus: { courage: 1 },
    skills: { charms: 'advanced', courtesy: 'advanced', transfiguration: 'advanced' },
    action: 'Hand your Inspiration to an ally who has none, Miserable or not. They may act at once.',
    flaw: 'Let chivalry cost you an advantage.',
    post: `${POSTS}night-haunted-hogwarts-clan-diggory.html`,
  },
  bones: {
    name: 'Bones',
    house: 'Hufflepuff',
    bonus: { shadow: 1 },
    skills: { curses: 'advanced', stealth: 'advanced', charms: 'basic', fighting: 'basic', herbology: 'basic' },
    action: 'Throw off Fear and Sickness. Allies who watch get a new Courage test against Fear.',
    flaw: 'Let an attack that you had avoided hit you, and deal the attacker damage.',
    post: `${POSTS}night-haunted-hogwarts-clan-bones.html`,
  },
  ollivander: {
    name: 'Ollivander',
    house: 'Ravenclaw',
    bonus: {},
    skills: { 'wand-lore': 'expert', creatures: 'advanced', herbology: 'advanced' },
    action:
      'Once you have watched a foe’s wand, disarm or counter-curse them with no roll. Or use another’s wand at no penalty.',
    flaw: 'Stand and watch dangerous magic when you could stop it.',
    post: `${POSTS}ravenclaw-clan-ollivander.html`,
  },
  lockhart: {
    name: 'Lockhart',
    house: 'Ravenclaw',
    bonus: { cunning: 1 },
    skills: { courtesy: 'expert', charms: 'advanced', athletics: 'basic' },
    action: 'Escape almost any trouble by talking.',
    flaw: 'When you fail a roll, fail spectacularly.',
    post: `${POSTS}ravenclaw-clan-lockhart.html`,
  },
  lovegood: {
    name: 'Lovegood',
    house: 'Ravenclaw',
    bonus: { luck: 1 },
    skills: { charms: 'advanced', creatures: 'advanced', devices: 'advanced' },
    action:
      'Learn something true and useful about what an NPC thinks. Or, in a Rest, end a mental cause that has an ally Miserable.',
    flaw: 'Follow a superstition, and write it down. Just once, one of them will work.',
    post: `${POSTS}ravenclaw-clan-lovegood.html`,
  },
} as const satisfies Record<string, Clan>;
export type ClanId = keyof typeof CLANS;
export const CLAN_IDS = Object.keys(CLANS) as readonly ClanId[];

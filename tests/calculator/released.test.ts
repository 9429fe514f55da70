import { expect, test } from 'vitest';
import { linkFieldsOf } from '~/calculator/calculator.ts';
import type { Field } from '~/calculator/inputs/fields.ts';
import { calculators } from '../calculators.ts';

const DEGREES = { degrees: 'example one-plus [example]' };
const D100_RULINGS = { ...DEGREES, 'narrow-failure': 'zero one [zero]' };
const NATURAL_20 = { 'natural-20': 'best replace [best]' };
const D20_RULINGS = {
  ...NATURAL_20,
  automatic: 'always except-critical [always]',
  miscast: 'failed always last [failed]',
};
const SPELL = { modifier: '-10..40 [7]', dc: '0..60 [15]', critical: '0..15 [0]', ...D20_RULINGS };
const CASTING = {
  ...SPELL,
  wand: 'own borrowed none [own]',
  ...each('unknown silent no-material extra-time', 'toggle [false]'),
  similarity: '0..10 [0]',
  fatigue: 'none winded fatigued exhausted [none]',
  wandless: 'all except-partial [all]',
};
const DIVINER = { wisdom: '-3..6 [1]', rank: '-1..3 [2]' };
const SIDES = { first: '-30..50 [3]', second: '-30..50 [6]' };
const PARTY = { want: '1..99 [60]', aim: 'average at-least-one everyone [average]' };
const SKILLS =
  'athletics charms courtesy creatures curses devices divination fighting herbology potions stealth transfiguration wand-lore';
const PIN = { pin: 'text 500 []' };

/** Links in the wild rest on these. Add to the table freely, but change nothing in it. */
const RELEASED: Record<string, Record<string, string>> = {
  'd100/check': {
    rating: '0..150 [42]',
    difficulty: '-60..60 by 5 [0]',
    helpers: '0..10 [0]',
    ...D100_RULINGS,
    ...PIN,
  },
  'd100/opposed': {
    aggressor: '-60..250 [42]',
    defender: '-60..250 [35]',
    ...D100_RULINGS,
    'both-fail': 'nobody reroll defender closer [nobody]',
  },
  'd100/extended': {
    score: '-60..250 [42]',
    need: '1..60 [5]',
    rolls: '1..30 [5]',
    made: '0..30 [0]',
    gathered: '0..85 [0]',
    ...DEGREES,
  },
  'd100/character': {
    method: 'buy roll [buy]',
    ...each('body agility strength intelligence willpower charisma', '5..35 [15]'),
    name: 'text 40 []',
  },
  'd100/dice': { die: 'd100 d10 d5 [d100]' },
  'd100/party': { members: '12 of text 40 and 0..150 [42]', difficulty: '-60..60 by 5 [0]', ...PARTY, ...D100_RULINGS },
  'night-haunted/roll': {
    stat: '-3..6 [1]',
    skill: '-1..3 [0]',
    modifier: '-6..12 [0]',
    target: '2..20 [7]',
    danger: 'safe dangerous deadly [dangerous]',
    deadly: 'worse once [worse]',
    shadow: '0..111 [0]',
    ...each('injured befuddled blind deaf spoken', 'toggle [false]'),
  },
  'night-haunted/character': {
    courage: '-1..1 [1]',
    wisdom: '-1..1 [0]',
    cunning: '-1..1 [-1]',
    sickles: '0..18 [0]',
    house: 'gryffindor hufflepuff ravenclaw slytherin [gryffindor]',
    clan: 'granger mcgonagall haggride sprout diggory bones ollivander lockhart lovegood other [other]',
    ...each(SKILLS.replace(/\S+/g, 'raise-$&'), 'toggle [false]'),
    ...each('name clan-name', 'text 40 []'),
    ...each('items clan-expert clan-advanced clan-basic', 'text 100 []'),
    ...each('clan-action clan-flaw', 'text 200 []'),
    'clan-score': 'none courage wisdom cunning strength luck shadow [none]',
    'clan-bonus': '1..3 [1]',
  },
  'night-haunted/exploration': { turns: '1..30 [6]', ...each('explored encounters fatigues', '0..30 [0]') },
  'night-haunted/rest': {
    lost: '0..15 [3]',
    fatigue: '0..15 [0]',
    rested: '0..99 [0]',
    ...each('food drink warmth interrupted', 'toggle [false]'),
  },
  'night-haunted/injury': each('left-leg right-leg left-arm right-arm torso head', 'toggle [false]'),
  'night-haunted/divination': {
    ...DIVINER,
    modifier: '-6..6 [0]',
    medium: 'tarot palmistry crystal omens [tarot]',
    target: '7..12 [9]',
    danger: 'safe dangerous deadly [safe]',
    subject: 'other hogwarts dark-lord destroy [other]',
    'character-rank': '0..5 [0]',
    ...each('befuddled deaf', 'toggle [false]'),
    ...PIN,
  },
  'night-haunted/unforgivable': {
    curse: 'crucio imperio avada-kedavra [crucio]',
    shadow: '0..12 [0]',
    curses: '-1..3 [1]',
    modifier: '-6..6 [0]',
    target: '6..12 by 3 [9]',
    hogwarts: 'toggle [false]',
    holds: '0..10 [1]',
    holding: 'toggle [false]',
    'more-shadow': '0..99 [0]',
    held: '0..10 [0]',
    ...each('lost deaf', 'toggle [false]'),
  },
  'night-haunted/star-chart': {
    ...DIVINER,
    modifier: '-6..12 [1]',
    target: '2..20 [7]',
    chart: '9 of 2..12 []',
    used: '0..9 [0]',
    'used-modifiers': '9 of -6..12 []',
    'used-targets': '9 of 2..20 []',
  },
  'night-haunted/party': {
    members: '12 of text 40 and -6..12 [1]',
    target: '2..20 [7]',
    danger: 'safe dangerous deadly [dangerous]',
    ...PARTY,
  },
  'd20/spell': { ...CASTING, ...PIN },
  'd20/fatigue': {
    ...CASTING,
    fatigue: 'none winded fatigued exhausted unconscious [none]',
    made: '0..10000 [0]',
    tired: '0..4 [0]',
    casts: '1..50 [10]',
    tiring: 'miscast critical-too [miscast]',
  },
  'd20/recovery': {
    fatigue: 'none winded fatigued exhausted [fatigued]',
    constitution: '-5..10 [0]',
    rested: '0..60 by 10 [0]',
    recovered: '0..3 [0]',
  },
  'd20/opposed': { ...SIDES, ...NATURAL_20 },
  'd20/duel': {
    ...SIDES,
    ...each('first-dc second-dc', '0..60 [15]'),
    ...each('first-critical second-critical', '0..15 [0]'),
    ...D20_RULINGS,
    'duel-tie': 'totals dice [totals]',
  },
  'd20/spell-card': {
    ...SPELL,
    ...each(
      'name activation-word skill casting-time saving-throw area range target duration components',
      'text 100 []',
    ),
    description: 'text 1000 []',
  },
  'd20/party': {
    members: '12 of text 40 and -30..50 [7]',
    dc: '0..60 [15]',
    critical: '0..15 [0]',
    ...PARTY,
    ...D20_RULINGS,
  },
};

function each(keys: string, takes: string): Record<string, string> {
  return Object.fromEntries(keys.split(' ').map((key) => [key, takes]));
}

function takes(field: Field): string {
  switch (field.kind) {
    case 'integer':
      return `${field.min}..${field.max}${field.step === 1 ? '' : ` by ${field.step}`}`;
    case 'choice':
      return Object.keys(field.options).join(' ');
    case 'toggle':
      return 'toggle';
    case 'text':
      return `text ${field.limit}`;
    case 'list':
      return `${field.limit} of ${takes(field.item)}`;
    case 'roster':
      return `${field.limit} of ${takes(field.name)} and ${takes(field.score)}`;
  }
}

test.each(Object.entries(RELEASED))('%s keeps its released fields, ranges and defaults', (id, released) => {
  const calculator = calculators[id];
  const fields = Object.entries(calculator ? linkFieldsOf(calculator) : {}).map(([key, field]) => {
    const start = field.kind === 'roster' ? field.default.map(({ name, score }) => name + score) : field.default;
    return [key, `${takes(field)} [${start}]`];
  });
  expect(Object.fromEntries(fields)).toEqual(released);
});

/** The scaffolding of a question. These break ties, and never make a hit alone. */
export const FILLER = new Set(
  `a about across actually after all along also am among an and another any anyone anything are around as at be because
  been before behind being beside between but by can come comes could did do does doing during each else even ever
  every exactly explain for from get gets getting give gives go goes got had happen happens has have he her here him
  his how i if im in into is it its ive just let like many may me mean means might more much must my need needs now of
  often ok okay on onto or other our out own please really rule rules same she should so some someone something still
  than that the their them then there these they thing things this those through to too toward towards try trying
  until up upon us use used using very want was way we were what whats when where whether which while who whose why
  will with within work works would you your`.split(/\s+/),
);

export const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Phrases that mean something other than their words, and the word for each. An object may come in between. */
export const IDIOMS: readonly [phrase: RegExp, meaning: string][] = [
  [/\b(?:get|gets|getting|got|gain|win)((?: \w+){0,3}) back\b/g, 'recover$1'],
  [/\b(?:get|gets|getting|got) rid of\b/g, 'remove'],
  [/\b(?:pass|black)\w* out\b/g, 'faint'],
  [/\bthr[eo]w\w* up\b/g, 'vomit'],
  [/\bby (\d+|one|two|three|four|five|ten)\b/g, 'margin $1'],
  [/\b(?:game|dungeon) master\b/g, 'gm'],
];

/** Words that a table uses for one another. Each group is read as its first. */
export const SYNONYMS = [
  'gm dm referee ref gamemaster dungeonmaster storyteller',
  'character pc char toon',
  'wizard witch mage',
  'versus vs against',
  'critical crit',
  'natural nat',
  'modifier mod',
  'maximum max',
  'minimum min',
  'automatic auto automatically',
  'calculator calc',
  'odds chance probability likelihood likely',
  'success succeed successfully pass',
  'fail failure',
  'tie tied',
  'dice die',
  'create creation',
  'recover recovery regain',
  'again re',
  'assist assistance',
  'difficult difficulty',
  'injure injury',
  'tired tiring tiredness weary sleepy',
  'help helper',
  'throw threw thrown',
  'take took taken',
  'buy bought purchase',
  'win won winner',
  'lose lost',
  'blow blew blown',
  'break broke broken',
  'learn learnt',
  'know knew known',
  'hold held',
  'keep kept',
  'make made',
  'steal stole stolen',
  'ride rode',
  'draw drew drawn',
  'see saw seen',
  'person people',
  'item object',
  'fly flew flight',
  'broom broomstick',
  'friend ally teammate buddy',
  'hurt harm',
  'big large huge',
  'begin start',
  'repair mend fix',
  'speak say spoken said aloud',
  'not cant cannot dont doesnt didnt isnt wont havent hasnt arent wasnt never',
  'no without',
  'artifact artefact',
  '20 twenty',
  '100 hundred',
];

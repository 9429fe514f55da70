export const TAGLINE = 'The rules of fan-made Harry Potter tabletop games, with the exact odds of every roll.';

export const FAN_NOTICE =
  'Unofficial fan work, not endorsed by J. K. Rowling, her publishers or Warner Bros. Each game belongs to its author.';

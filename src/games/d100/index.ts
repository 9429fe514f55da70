import { seriesTool } from '../../calculator/library/series.ts';
import { tool } from '../../calculator/library/tool.ts';
import characterCalculator from './calculators/character.ts';
import checkCalculator from './calculators/check.ts';
import diceCalculator from './calculators/dice.ts';
import extendedCalculator from './calculators/extended.ts';
import opposedCalculator from './calculators/opposed.ts';
import partyCalculator from './calculators/party.ts';

export * from '../../calculator/library/exports.ts';
export const character = tool(characterCalculator);
export const check = tool(checkCalculator);
export const dice = tool(diceCalculator);
export const extended = seriesTool(extendedCalculator, {
  write: ({ made, gathered }) => ({ rolls: made, tally: gathered }),
  read: (_, { rolls, tally }) => ({ made: rolls, gathered: tally }),
});
export const opposed = tool(opposedCalculator);
export const party = tool(partyCalculator);

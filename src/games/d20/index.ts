import { seriesTool } from '../../calculator/library/series.ts';
import { tool } from '../../calculator/library/tool.ts';
import duelCalculator from './calculators/duel.ts';
import fatigueCalculator from './calculators/fatigue.ts';
import opposedCalculator from './calculators/opposed.ts';
import partyCalculator from './calculators/party.ts';
import recoveryCalculator from './calculators/recovery.ts';
import spellCardCalculator from './calculators/spell-card.ts';
import spellCalculator from './calculators/spell.ts';
import { FATIGUE_RUN, RECOVERY_RUN } from './runs.ts';

export * from '../../calculator/library/exports.ts';
export const duel = tool(duelCalculator);
export const fatigue = seriesTool(fatigueCalculator, FATIGUE_RUN);
export const opposed = tool(opposedCalculator);
export const party = tool(partyCalculator);
export const recovery = seriesTool(recoveryCalculator, RECOVERY_RUN);
export const spellCard = tool(spellCardCalculator);
export const spell = tool(spellCalculator);

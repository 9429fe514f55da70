import { tool } from '../../calculator/library/tool.ts';
import divinationCalculator from './calculators/divination.ts';
import partyCalculator from './calculators/party.ts';
import rollCalculator from './calculators/roll.ts';
import starChartCalculator from './calculators/star-chart.ts';
import unforgivableCalculator from './calculators/unforgivable.ts';

export * from '../../calculator/library/exports.ts';
export const divination = tool(divinationCalculator);
export const party = tool(partyCalculator);
export const roll = tool(rollCalculator);
export const starChart = tool(starChartCalculator);
export const unforgivable = tool(unforgivableCalculator);

import type { Recipe } from '../../../party/declaration.ts';
import { builderValuesIn, fromBuilder } from './from-builder.ts';

/** Legal builds, as the builder's links. */
export const SAMPLE_BUILDS = [
  'name=Isolde&clan=granger&courage=0&wisdom=1&cunning=-1&raise-divination=1&raise-athletics=1&sickles=11',
  'name=Corm&clan=haggride&courage=1&wisdom=-1&cunning=0&raise-fighting=1&sickles=7',
  'name=Wren&house=hufflepuff&clan=bones&courage=-1&wisdom=0&cunning=1&raise-devices=1&raise-athletics=1&sickles=9',
  'name=Pell&house=ravenclaw&clan=lovegood&courage=-1&wisdom=1&cunning=0&raise-divination=1&raise-stealth=1&sickles=14',
];

export function sample(): Recipe[] {
  return SAMPLE_BUILDS.map((build) => ({ kind: 'character', values: fromBuilder(builderValuesIn(build)) }));
}

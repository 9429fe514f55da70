import { calculator } from '../../../calculator/calculator.ts';
import { mapValues, toggle, type ToggleField, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { group, type Look } from '../../../calculator/odds/outcomes.ts';
import type { FacesBlock } from '../../../calculator/report/report.ts';
import { listed, titled, wholePercent } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { dyingWithinTwo, injure, INJURY_LOCATIONS, INJURY_OUTCOMES, injuryOdds } from '../rules/injuries.ts';
import { LOCATION_DIE, SEVERITY_DIE, type InjuryOutcome, type Location } from '../rules/injuries.ts';

const fields = Object.fromEntries(
  INJURY_LOCATIONS.map((location) => [location, toggle(`${titled(location)} already injured`)]),
) as Record<Location, ToggleField>;
type Values = ValuesOf<typeof fields>;

const LOOKS: Record<InjuryOutcome, Look> = {
  dying: { name: 'Dying', tone: 'critical', mark: 'D' },
  severe: { name: 'Severe', tone: 'harm', mark: 'S' },
  minor: { name: 'Minor', tone: 'mixed', mark: 'M' },
};

const FOLLOWS: Record<InjuryOutcome, string> = {
  dying: 'Our copy breaks off before Dying: look in the author’s Combat post, linked from the rule.',
  severe: 'Rolls that it hampers are Deadly until you are back in town.',
  minor: 'Rolls that it hampers are Deadly until after your next Rest.',
};

function injuredIn(values: Values): Location[] {
  return INJURY_LOCATIONS.filter((location) => values[location]);
}

function nameOf(location: Location): string {
  return location.replace('-', ' ');
}

function describeInjuries(injured: readonly Location[]): string {
  return injured.length > 0 ? `Injured in the ${listed(injured.map(nameOf), 'and')}` : 'No Injuries so far';
}

function advise(injured: readonly Location[]): string {
  if (injured.length === INJURY_LOCATIONS.length) return 'Every location is injured, so any Injury means Dying.';
  return `Two more Injuries leave you Dying ${wholePercent(dyingWithinTwo(injured))} of the time.`;
}

/** A column for each location, and a row for each face of the severity die. */
function facesOf(injured: readonly Location[]): FacesBlock {
  const faces = range(SEVERITY_DIE.low, SEVERITY_DIE.high).flatMap((severity) =>
    range(LOCATION_DIE.low, LOCATION_DIE.high).map((location) => ({
      label: `${location}, ${severity}`,
      look: LOOKS[injure(location, severity, injured).outcome],
    })),
  );
  return { kind: 'faces', title: 'Location die across, severity die down', columns: INJURY_LOCATIONS.length, faces };
}

export default calculator({
  title: 'Injury roll',
  summary: 'Where a new Injury lands and how bad it is, with the chance of Dying as Injuries mount up.',
  aliases: ['injury odds', 'chance of dying', 'hit location roller', 'wound tracker', 'injury tracker'],
  fields,
  rulings: {},
  odds: (values) => ({
    groups: { outcome: group('One new Injury', LOOKS, injuryOdds(injuredIn(values))) },
    others: [],
  }),
  report(values) {
    const injured = injuredIn(values);
    return {
      answer: `Dying from ${injured.length > 0 ? 'the next' : 'one'} Injury`,
      detail: describeInjuries(injured),
      advice: advise(injured),
      pictures: [facesOf(injured)],
    };
  },
  roll(values, dice) {
    const thrown = [dice(LOCATION_DIE, 'Location d6'), dice(SEVERITY_DIE, 'Severity d6')] as const;
    const { location, severity, second, outcome } = injure(...thrown, injuredIn(values));
    const harm = second ? ', which is injured already' : `, and a ${thrown[1]} is ${titled(severity)}`;
    return {
      outcome,
      look: LOOKS[outcome],
      why: `A ${thrown[0]} is the ${nameOf(location)}${harm}.`,
      follows: FOLLOWS[outcome],
      rule: 'injuries',
      changes: { [location]: true },
    };
  },
  standing: (values) => ({
    text: `${describeInjuries(injuredIn(values))}.`,
    begun: injuredIn(values).length > 0,
    over: false,
    restart: mapValues(fields, () => false),
    restartLabel: 'Clear Injuries',
  }),
  common: () => ({
    caption: 'One new Injury, by locations already injured',
    head: ['Injured', ...INJURY_OUTCOMES.map(titled)],
    rows: range(0, INJURY_LOCATIONS.length).map((injured) => {
      const odds = injuryOdds(INJURY_LOCATIONS.slice(0, injured));
      return [`${injured}`, ...INJURY_OUTCOMES.map((outcome) => ({ chance: odds[outcome] }))];
    }),
    heat: true,
  }),
});

import { pick } from '../../../calculator/inputs/fields.ts';
import { everyMember, type PartyRules, type Seat, type Use } from '../../../party/declaration.ts';
import { nameOf, valuesOf } from '../../../party/items.ts';
import { injure, INJURY_LOCATIONS } from '../rules/injuries.ts';
import { COMFORTS, restOneTurn, type Weariness } from '../rules/resting.ts';
import { injuriesOf, SEVERITIES, withoutMinorInjuries, WIZARD, type Wizard } from './character.ts';
import { toBuilder } from './from-builder.ts';
import { curser, filling, member, roller, seer } from './rolling.ts';
import { sample } from './sample.ts';

function wearinessOf(wizard: Wizard): Weariness {
  return { lost: Math.max(0, wizard.strength - wizard['strength-now']), fatigue: wizard.fatigue };
}

const rester: Seat = {
  fill: filling((wizard, name) =>
    wizard.miserable
      ? { unable: `${name} is Miserable, so rest does nothing until that is treated.` }
      : { set: { ...wearinessOf(wizard) } },
  ),
  // With nothing to recover there are no turns to roll, but a Minor Injury still waits for a Rest.
  offer(character) {
    const wizard = valuesOf(WIZARD, character);
    const { lost, fatigue } = wearinessOf(wizard);
    if (lost + fatigue > 0 || wizard.miserable) return undefined;
    return { label: `${nameOf(character)} has rested: end Minor Injuries`, set: withoutMinorInjuries(wizard) };
  },
  after(character, { before, roll }) {
    if (!roll) return undefined;
    const wizard = valuesOf(WIZARD, character);
    const was = wearinessOf(wizard);
    const { lost, fatigue } = restOneTurn(was, COMFORTS.filter((comfort) => before[comfort]).length);
    const complete = lost === 0 && fatigue === 0;
    return {
      set: {
        'strength-now': wizard['strength-now'] + was.lost - lost,
        fatigue,
        ...(complete && withoutMinorInjuries(wizard)),
      },
    };
  },
};

/** Those who rest together share one Encounter Die a turn, and stay until the weariest is fit. */
const restTogether: Use['together'] = (each) => ({
  lost: Math.max(...each.map(({ set }) => Number(set.lost))),
  fatigue: Math.max(...each.map(({ set }) => Number(set.fatigue))),
});

const victim: Seat = {
  fill: filling((wizard) => ({
    set: Object.fromEntries(INJURY_LOCATIONS.map((location) => [location, injuriesOf(wizard).includes(location)])),
  })),
  after(character, { before, after, roll }) {
    if (!roll) {
      const cleared = INJURY_LOCATIONS.filter((location) => before[location] && !after[location]);
      return { set: Object.fromEntries(cleared.map((location) => [location, 'none'])) };
    }
    const [locationDie = 0, severityDie = 0] = roll.dice.map(({ total }) => total);
    const { location, severity, outcome } = injure(
      locationDie,
      severityDie,
      INJURY_LOCATIONS.filter((each) => before[each]),
    );
    const [order, old] = [Object.keys(SEVERITIES), valuesOf(WIZARD, character)[location]];
    const worse = order.indexOf(severity) > order.indexOf(old) ? severity : old;
    return { set: { [location]: worse, ...(outcome === 'dying' && { dying: true }) } };
  },
};

const astrologer: Seat = {
  label: 'Astrologer',
  fill: filling(({ wisdom, divination }) => ({ set: { wisdom, rank: divination } })),
};

const subject: Seat = {
  label: 'Subject',
  // A chart that was drawn for nobody stays, so that it can be given to one who has none.
  fill: filling((wizard) => (wizard.chart.length > 0 ? { set: pick(wizard, 'chart', 'used') } : {})),
  offer: (character, values) =>
    `${values.chart}`
      ? { label: `Give this chart to ${nameOf(character)}`, set: pick(values, 'chart', 'used') }
      : undefined,
  after: (_, { before, after, roll }) =>
    roll?.changes || before.used !== after.used ? { set: pick(after, 'chart', 'used') } : undefined,
};

export default {
  kinds: { character: WIZARD },
  uses: {
    roll: { seats: [roller], onScreen: true },
    injury: { seats: [victim], onScreen: 'Injury' },
    rest: { seats: [rester], together: restTogether, onScreen: 'Rest' },
    unforgivable: { seats: [curser], onScreen: 'Unforgivable' },
    divination: { seats: [seer], onScreen: 'Divine' },
    'star-chart': { seats: [astrologer, subject], overlap: true, onScreen: 'Star chart' },
    party: everyMember(member),
    character: { seats: [{ fill: filling(toBuilder) }] },
  },
  sample,
} satisfies PartyRules;

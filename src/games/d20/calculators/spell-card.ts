import { calculator } from '../../../calculator/calculator.ts';
import { text } from '../../../calculator/inputs/fields.ts';
import type { SheetBlock } from '../../../calculator/report/report.ts';
import { percent, signed } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { criticalRange, LOOKS, miscastRange, needed, OUTCOME_BARS, setUp, strip, told } from '../parts/cast.ts';
import { CHECK_RULINGS, CRITICAL, DC, MODIFIER } from '../parts/fields.ts';
import { cast, castOdds, type CastRulings, type Outcome, type Spell } from '../rules/cast.ts';
import { DEFAULT_RULINGS } from '../rulings.ts';

const LINE = 100;
const fold = 'The other lines';

const fields = {
  name: text('Spell Name', LINE),
  dc: { ...DC, label: 'Casting DC' },
  critical: CRITICAL,
  modifier: MODIFIER,
  'activation-word': text('Activation Word', LINE),
  skill: text('Skill Used', LINE),
  description: text('Description', 1000),
  'casting-time': text('Casting Time', LINE, { fold }),
  'saving-throw': text('Saving Throw', LINE, { fold }),
  area: text('Area', LINE, { fold }),
  range: text('Range', LINE, { fold }),
  target: text('Target', LINE, { fold }),
  duration: text('Duration', LINE, { fold }),
  components: text('Components', LINE, { fold }),
};

type Numbers = Record<'modifier' | 'dc' | 'critical', number> & Omit<CastRulings, 'wandless'>;

function castingOf(values: Numbers): [Spell, CastRulings] {
  return [
    { bonus: values.modifier, dc: values.dc, critical: values.critical },
    { ...DEFAULT_RULINGS, ...values },
  ];
}

export default calculator({
  title: 'Spell card',
  summary:
    'Fill in a spell’s entry to get a card to print or share, with its critical and miscast ranges and its odds.',
  aliases: ['homebrew spell', 'make a spell', 'print a spell', 'spell template'],
  fields,
  rulings: CHECK_RULINGS,
  odds: (values) => castOdds(...castingOf(values)),
  look: (key) => LOOKS[key as Outcome],
  report(values, odds) {
    const [spell, rulings] = castingOf(values);
    const line = (key: keyof typeof fields): [string, string] => [fields[key].label, `${values[key]}`];
    const lines: SheetBlock['lines'] = [
      ...(['activation-word', 'skill', 'dc'] as const).map(line),
      [fields['casting-time'].label, values['casting-time'] || 'Standard Action'],
      [CRITICAL.label, signed(values.critical)],
      ...(['saving-throw', 'area', 'range', 'target', 'duration', 'components'] as const).map(line),
      ['Critical failure', `${criticalRange(values.critical)} on the die (${percent(odds['critical-failure'])})`],
      ['Miscast', `${miscastRange(values.critical)} on the die (${percent(odds.miscast)})`],
      [`At ${signed(values.modifier)}`, `${needed(spell, rulings)} (${percent(odds.success)})`],
    ];
    return {
      answer: needed(spell, rulings),
      detail: [values.name, setUp(spell)].filter(Boolean).join(': '),
      blocks: [
        {
          kind: 'sheet',
          title: values.name || 'Unnamed spell',
          lines: lines.filter(([, entry]) => entry),
          text: values.description,
        },
        strip(spell, rulings),
        OUTCOME_BARS,
      ],
    };
  },
  roll(values, dice) {
    const [spell, rulings] = castingOf(values);
    return told(cast(dice, spell, rulings), spell);
  },
  common: {
    caption: 'At {modifier} against DC {dc}',
    rows: ['critical', range(0, 5)],
    results: ['success', 'miscast', 'critical-failure'],
  },
});

import { calculator } from '../../../calculator/calculator.ts';
import { text } from '../../../calculator/inputs/fields.ts';
import { byKey } from '../../../calculator/odds/outcomes.ts';
import type { SheetBlock } from '../../../calculator/report/report.ts';
import { signed, wholePercent } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import {
  castOutcomes,
  castVerdict,
  criticalRange,
  d20Faces,
  describeNeed,
  describeSetUp,
  miscastRange,
} from '../parts/cast.ts';
import { CHECK_RULINGS, CRITICAL, DC, MODIFIER } from '../parts/fields.ts';
import { cast, type CastRulings, type Spell } from '../rules/cast.ts';
import { DEFAULT_RULINGS } from '../rulings.ts';

const LINE = 100;
const fold = 'The other lines';

const fields = {
  name: text('Spell Name', LINE),
  dc: { ...DC, label: 'Casting DC' },
  critical: CRITICAL,
  modifier: MODIFIER,
  description: { ...text('Description', 1000), paragraphs: true },
  'activation-word': text('Activation Word', LINE, { fold }),
  skill: text('Skill Used', LINE, { fold }),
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
  odds: (values) => ({ groups: { outcome: castOutcomes(...castingOf(values)) }, others: [] }),
  report(values, odds) {
    const [spell, rulings] = castingOf(values);
    const chances = byKey(odds);
    const line = (key: keyof typeof fields): [string, string] => [fields[key].label, `${values[key]}`];
    const lines: SheetBlock['lines'] = [
      ...(['activation-word', 'skill', 'dc'] as const).map(line),
      [fields['casting-time'].label, values['casting-time'] || 'Standard Action'],
      [CRITICAL.label, signed(values.critical)],
      ...(['saving-throw', 'area', 'range', 'target', 'duration', 'components'] as const).map(line),
      [
        'Critical failure',
        `${criticalRange(values.critical)} on the die (${wholePercent(chances['critical-failure'])})`,
      ],
      ['Miscast', `${miscastRange(values.critical)} on the die (${wholePercent(chances.miscast)})`],
      [`At ${signed(values.modifier)}`, `${describeNeed(spell, rulings)} (${wholePercent(chances.success)})`],
    ];
    return {
      answer: describeNeed(spell, rulings),
      detail: [values.name, describeSetUp(spell)].filter(Boolean).join(': '),
      pictures: [
        {
          kind: 'sheet',
          title: values.name || 'Unnamed spell',
          lines: lines.filter(([, entry]) => entry),
          text: values.description,
        },
      ],
      more: () => [d20Faces(spell, rulings)],
    };
  },
  roll(values, dice) {
    const [spell, rulings] = castingOf(values);
    return castVerdict(cast(dice, spell, rulings), spell);
  },
  saves: { kind: 'spell', label: 'Add to the spellbook' },
  common: {
    caption: 'At {modifier} against DC {dc}',
    rows: ['critical', range(0, 5)],
    results: ['success', 'miscast', 'critical-failure'],
  },
});

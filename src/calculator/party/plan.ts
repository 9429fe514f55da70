import { percent } from '../../dice/format.ts';
import { Fraction, NEVER } from '../../dice/fraction.ts';
import { spoken } from '../inputs/entry.ts';
import type { IntegerField, Member } from '../inputs/fields.ts';
import type { Block, Row } from '../report/report.ts';
import { numberCell } from '../report/table.ts';

/** A party, what is asked of it, and its chances at any setting. */
export interface Plan {
  readonly members: readonly Member[];
  readonly want: number;
  readonly aimName: string;
  /** The field that the GM sets, its key, its values and its present value. */
  readonly field: IntegerField;
  readonly key: string;
  readonly easiestFirst: readonly number[];
  readonly setting: number;
  readonly chancesAt: (setting: number) => Fraction[];
  readonly combine: (chances: Fraction[]) => Fraction;
}

export function memberName({ name }: Member, at: number): string {
  return name || `Member ${at + 1}`;
}

/** The suggested setting between its neighbours, each a tap away. */
export function suggestion(plan: Plan, suggested: number | 'none'): Block[] {
  const { field, easiestFirst, want } = plan;
  const at = suggested === 'none' ? -1 : easiestFirst.indexOf(suggested);
  const notes = ['One step easier', 'Suggested', at < 0 ? 'The easiest there is' : 'One step harder'];
  const rows = notes.flatMap((note, offset): Row[] => {
    const setting = easiestFirst[at + offset - 1];
    if (setting === undefined) return [];
    const title = `${field.label} ${spoken(field, setting)}`;
    const odds = plan.combine(plan.chancesAt(setting));
    const look = odds.atLeast(new Fraction(want, 100))
      ? ({ name: 'Meets the aim', tone: 'success', mark: '✓' } as const)
      : ({ name: 'Falls short', tone: 'failure', mark: '✗' } as const);
    const actions = [{ label: 'Use', description: `Use ${title}`, set: { [plan.key]: setting } }];
    return [{ title, figure: percent(odds), note, look, actions }];
  });
  const question = { title: `What gives this party ${want}%?`, text: `The hardest ${field.label} that does:` };
  return [
    { kind: 'notes', notes: [{ ...question, result: 'suggested' }] },
    { kind: 'rows', title: `${plan.aimName}, near ${want}%`, rows },
  ];
}

/** Settings in a row that give the same chances share one line. */
export function heatMap(plan: Plan): Block {
  const { field } = plan;
  const bands: { settings: number[]; chances: Fraction[] }[] = [];
  for (const setting of plan.easiestFirst) {
    const [last, chances] = [bands.at(-1), plan.chancesAt(setting)];
    const same = last?.chances.every((each, at) => (chances[at] ?? NEVER).atLeast(each));
    if (last && same) last.settings.push(setting);
    else bands.push({ settings: [setting], chances });
  }
  const rows = bands.map(({ settings, chances }) => {
    const [from = 0, to = 0] = [settings[0], settings.at(-1)];
    const heading =
      from === to ? numberCell(from, field.signed) : { text: `${spoken(field, from)} to ${spoken(field, to)}` };
    const cells = [plan.combine(chances), ...chances].map((chance) => ({ chance }));
    return [{ ...heading, current: settings.includes(plan.setting) }, ...cells];
  });
  const head = [field.label, plan.aimName, ...plan.members.map(memberName)];
  return { kind: 'table', caption: `Every member against every ${field.label}`, head, rows, heat: true };
}

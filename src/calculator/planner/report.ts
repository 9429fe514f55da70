import { wholePercent } from '../../dice/format.ts';
import { NEVER, type Fraction } from '../../dice/fraction.ts';
import { sayValue } from '../inputs/entry.ts';
import type { Member } from '../inputs/fields.ts';
import type { Report, TableBlock, Tile } from '../report/report.ts';
import { AIMS, COMBINED, namesOf, type Aim, type Plan, type Setting } from './plan.ts';

/** What the GM asks of a party. */
export interface Question {
  readonly members: readonly Member[];
  readonly aim: Aim;
  readonly want: number;
  /** The setting's value now. */
  readonly present: number;
}

/** Settings in a row that give the same chances share one line. */
function heatMap({ field }: Setting, plan: Plan, { members, aim, present }: Question): TableBlock {
  const bands: { settings: number[]; chances: Fraction[] }[] = [];
  for (const setting of plan.easiestFirst) {
    const [last, chances] = [bands.at(-1), plan.chancesAt(setting)];
    if (last?.chances.every((each, at) => each.equals(chances[at] ?? NEVER))) last.settings.push(setting);
    else bands.push({ settings: [setting], chances });
  }
  const rows = bands.map(({ settings, chances }) => {
    const [from = 0, to = 0] = [settings[0], settings.at(-1)];
    const heading =
      from === to
        ? { text: sayValue(field, from), number: from }
        : { text: `${sayValue(field, from)} to ${sayValue(field, to)}` };
    const cells = [COMBINED[aim](chances), ...chances].map((chance) => ({ chance }));
    return [{ ...heading, current: settings.includes(present) }, ...cells];
  });
  const head = [field.label, AIMS[aim], ...namesOf(members)];
  return { kind: 'table', caption: `Every member against every ${field.label}`, head, rows, heat: true };
}

export function partyReport(setting: Setting, plan: Plan, question: Question, suggested: number | 'none'): Report {
  const { members, aim, want, present } = question;
  const { key, field } = setting;
  // “Target” becomes “target”, and “DC” stays.
  const noun = field.label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
  const named = (value: number): string => `${field.label} ${sayValue(field, value)}`;
  const chanceAt = (value: number): Fraction => COMBINED[aim](plan.chancesAt(value));
  const tile = (value: number): Tile => ({
    label: named(value),
    chance: chanceAt(value),
    current: value === present,
    action: { label: `Use ${named(value)}`, done: `Set ${named(value)}.`, set: { [key]: value } },
  });
  const at = suggested === 'none' ? 0 : plan.easiestFirst.indexOf(suggested);
  const now = plan.chancesAt(present);
  return {
    answer: suggested === 'none' ? `No ${noun} gives ${want}%. At best` : `Use ${noun} ${sayValue(field, suggested)}`,
    figure: chanceAt(plan.easiestFirst[at] ?? present),
    detail: `At ${noun} ${sayValue(field, present)}, ${AIMS[aim].toLowerCase()} passes ${wholePercent(chanceAt(present))} of the time`,
    setUp: named(present),
    tiles: { title: 'Tap to set', items: plan.easiestFirst.slice(Math.max(0, at - 1), at + 2).map(tile) },
    rollLabel: 'Roll for everyone',
    pictures: [
      {
        kind: 'bars',
        title: `Who passes at ${noun} ${sayValue(field, present)}`,
        outcomes: namesOf(members).map((name, each) => ({
          look: { name, tone: 'success' },
          chance: now[each] ?? NEVER,
        })),
      },
    ],
    more: () => [heatMap(setting, plan, question)],
  };
}

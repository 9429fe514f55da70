import type { Calculator } from '../../calculator/calculator.ts';
import type { RollPattern } from '../../calculator/inputs/roll-pattern.ts';
import type { Scope } from '../../search/rank.ts';
import type { Listing, List } from '../../search/records.ts';
import { rollsIn, type RollQuery } from '../../search/rolls.ts';
import { calculatorHref } from '../../ui/addresses.ts';
import { recallRulings } from '../../ui/device/table-rulings.ts';
import { element, setAttributes } from './element.ts';
import { hitFor } from './hit.ts';

const declared = import.meta.glob<RollPattern[]>('/src/games/*/roll-query.ts', { eager: true, import: 'default' });
const calculators = import.meta.glob<Calculator>('/src/games/*/calculators/*.ts', { import: 'default' });
const patterns = Object.fromEntries(Object.entries(declared).map(([path, own]) => [path.split('/')[3] ?? '', own]));

export function rollExamples(game: string): string[] {
  return patterns[game]?.flatMap(({ example }) => example ?? []) ?? [];
}

async function answerTo(roll: RollQuery, link: HTMLAnchorElement): Promise<(Node | string)[]> {
  try {
    const [{ oddsOf }, calculator] = await Promise.all([
      import('../../search/odds.ts'),
      calculators[`/src/games/${roll.game}/calculators/${roll.calculator}.ts`]?.(),
    ]);
    const { query, line } = oddsOf(calculator as Calculator, roll, recallRulings(roll.game));
    link.setAttribute('href', calculatorHref(roll.game, roll.calculator, query));
    if ('problem' in line) return [element('em', {}, line.problem)];
    return [`${line.answer}: `, element('strong', {}, line.figure), ' ', element('small', {}, line.detail)];
  } catch {
    return [element('em', {}, 'The odds could not be loaded. Open the calculator to try again.')];
  }
}

export interface RollHit {
  readonly link: HTMLAnchorElement;
  /** Settles once the odds are in the link, to the words that give them. */
  readonly answered: Promise<string>;
  readonly rule?: Listing;
}

/** Each link is there at once and at its full height, so nothing moves when the calculator's code arrives. */
export function rollHits(list: List, query: string, { current, only }: Scope): RollHit[] {
  const rolls = rollsIn(query, patterns).sort((a, b) => Number(b.game === current) - Number(a.game === current));
  return rolls.flatMap((roll) => {
    const { game, calculator, entries } = roll;
    const own = list.entries.filter((each) => each.game === game);
    const entry = own.find(({ kind, id }) => kind === 'calculator' && id === calculator);
    if (!entry || (only && only !== game)) return [];
    const link = setAttributes(hitFor(list, { ...entry, summary: 'Working out the odds…' }), {
      // It can be followed before the odds arrive, and a calculator ignores rulings that are not its own.
      href: calculatorHref(
        game,
        calculator,
        [new URLSearchParams(entries), recallRulings(game)].filter(Boolean).join('&'),
      ),
      'data-search-roll': '',
    });
    const gist = link.lastElementChild as Element;
    const answered = answerTo(roll, link).then((parts) => {
      gist.replaceChildren(...parts);
      return gist.textContent;
    });
    return { link, answered, rule: own.find(({ kind, id }) => kind === 'rule' && id === entry.rule) };
  });
}

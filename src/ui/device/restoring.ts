import type { Rulings } from '../../calculator/inputs/fields.ts';
import { describeRulings, readTableRulings, writeTableRulings } from '../../calculator/inputs/table-rulings.ts';
import { serialise } from '../../calculator/versioned.ts';
import { count } from '../../dice/format.ts';
import { describeImport, planImport, type ImportPlan } from '../../party/importing.ts';
import type { Kinds, Party } from '../../party/items.ts';
import type { Parcel } from '../../party/parcel.ts';
import { partyKey } from './party-key.ts';
import type { PartyStep } from './party-steps.ts';
import { LOG_LENGTH, rollKey } from './roll-log.ts';
import { keysFrom, recall } from './store.ts';
import { recallRulings } from './table-rulings.ts';

export interface Restoring extends ImportPlan, Pick<PartyStep, 'rulings'> {
  /** Rolls, and unreadable text, that this device lacks. */
  readonly texts: Record<string, string>;
  /** All that it would change, in words. */
  readonly lines: readonly string[];
  /** Whether the device would then hold nothing that the parcel lacks. */
  readonly whole: boolean;
}

/** What a backup or a link would do to this device. Logs are joined, so no roll here is lost. */
export function planRestoring(
  game: string,
  kinds: Kinds,
  switches: Rulings,
  party: Party,
  parcel: Parcel,
  dropOthers: boolean,
): Restoring {
  const plan = planImport(kinds, party, parcel.items, dropOthers);
  const [here, arriving] = [
    keysFrom(rollKey(game)),
    new Map(parcel.log?.map((roll) => [rollKey(game, roll.id), roll])),
  ];
  const joined = [...new Set([...here, ...arriving.keys()])].sort();
  const rolls = joined.slice(-LOG_LENGTH).filter((key) => !recall(key));
  const kept = Object.entries(parcel.unreadable ?? {}).filter(
    ([key]) => [partyKey(game), rollKey(game)].some((start) => key.startsWith(start)) && !recall(key),
  );
  const before = recallRulings(game);
  const { draft, problems } = readTableRulings(switches, parcel.rulings ?? before);
  const after = writeTableRulings(switches, draft);
  const reruled = parcel.rulings !== undefined && after !== before;
  const lines = [
    ...describeImport(kinds, party, plan.changes),
    reruled && `Replaces the table’s rulings. ${describeRulings(switches, draft) || 'All go back to the defaults.'}`,
    reruled && problems.length > 0 && `Leaves out rulings that cannot be read. ${problems.join(' ')}`,
    rolls.length > 0 &&
      `Adds ${count(rolls.length, 'roll')} to the log${joined.length > LOG_LENGTH ? `, which keeps the last ${LOG_LENGTH}` : ''}.`,
    kept.length > 0 && `Keeps ${count(kept.length, 'record')} that could not be read when the backup was made.`,
  ];
  return {
    ...plan,
    rulings: reruled ? { before, after } : undefined,
    texts: Object.fromEntries([...rolls.map((key) => [key, serialise(arriving.get(key) ?? {})] as const), ...kept]),
    lines: lines.filter((line) => line !== false),
    whole: parcel.log !== undefined && joined.length === arriving.size && (dropOthers || plan.others.length === 0),
  };
}

import type { FunctionComponent } from 'preact';
import type { Values } from '../../calculator/inputs/fields.ts';
import { newId } from '../../calculator/versioned.ts';
import { adding, itemsFrom, namedApart } from '../../party/adding.ts';
import { differingKeys } from '../../party/changes.ts';
import { itemsOf, kindOf, nameOf, type Item } from '../../party/items.ts';
import { adoptStyles } from '../adopt-styles.ts';
import { takeStep } from '../device/party-steps.ts';
import { readParty } from '../device/party.ts';
import { loadPartyRules } from './game-parties.ts';
import { PartyRow } from './PartyRow.tsx';
import type { RowProps } from './PartySlot.tsx';
import styles from './party-row.css?inline';

adoptStyles(styles);

export async function rowFor(game: string): Promise<{ Row: FunctionComponent<RowProps> }> {
  const rules = await loadPartyRules(game);
  return { Row: (props) => <PartyRow {...props} rules={rules} /> };
}

/** Adds a builder's character or spell, and says what came of it. */
export async function saveBuilt(game: string, kind: string, values: Values): Promise<string> {
  const { kinds } = await loadPartyRules(game);
  const [{ party }, { builder }] = [readParty(game, kinds), kindOf(kinds, { kind })];
  const [made] = itemsFrom(kinds, [{ kind, values: builder?.read(values) ?? {} }], newId()) as [Item];
  const twin = itemsOf(party, kind).find((item) => differingKeys(item, made).length === 0);
  if (twin) return `${nameOf(twin)} is saved already.`;
  const item = namedApart(kinds, party, made);
  const done = `Saved ${nameOf(item)}.`;
  return takeStep(game, kinds, { done, changes: adding([item]) }) || done;
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { checkDraft, cleaned, type Draft } from '../../calculator/inputs/draft.ts';
import type { Rulings } from '../../calculator/inputs/fields.ts';
import { readLink, writeLink, type Link } from '../../calculator/inputs/link.ts';
import { readTableRulings, writeTableRulings } from '../../calculator/inputs/table-rulings.ts';
import type { RulingEffect } from '../../calculator/odds/readings.ts';
import { href } from '../addresses.ts';
import { showQuery } from '../device/address-bar.ts';
import { recall, remember } from '../device/store.ts';
import { recallRulings, rememberRulings } from '../device/table-rulings.ts';
import { useStored } from '../device/use-stored.ts';
import { Choice } from '../form/Choice.tsx';

/** A set-up in which a ruling's readings give different odds. */
export interface Showcase {
  readonly effect: RulingEffect;
  readonly setUp: string;
  readonly href: string;
}

export interface Props {
  readonly game: string;
  readonly rulings: Rulings;
  readonly showcases: Readonly<Record<string, Showcase>>;
}

export function TableRulings({ game, rulings, showcases }: Props): JSX.Element {
  const replacedKey = `replaced:rulings:${game}`;
  const stored = useStored(() => recallRulings(game));
  const replaced = useStored(() => recall(replacedKey, 'sessionStorage'));
  // A link from someone else is only shown, until the reader adopts it.
  const [visiting, setVisiting] = useState<Link>();
  const [saved, setSaved] = useState<boolean>();
  useLayoutEffect(() => {
    const link = readLink(rulings, location.search);
    if (link.hasValues) setVisiting(link);
  }, []);

  const table = readTableRulings(rulings, stored ?? '');
  const draft = visiting?.draft ?? table.draft;
  const { problems } = checkDraft(rulings, draft);
  // Read at the moment of writing, so that what another tab chose is kept.
  const onDevice = (): Draft => readTableRulings(rulings, recallRulings(game)).draft;

  /** `undoable` is what Undo should then bring back, as a query. */
  function save(chosen: Draft, undoable: string = ''): void {
    remember(replacedKey, undoable, 'sessionStorage');
    setSaved(rememberRulings(game, writeTableRulings(rulings, chosen)));
  }
  function choose(name: string, reading: string): void {
    if (!visiting) return save({ ...onDevice(), [name]: reading });
    const chosen = { ...draft, [name]: reading };
    setVisiting({ draft: chosen, hasValues: true });
    showQuery(writeLink(rulings, chosen));
  }
  function replaceAll(chosen: Draft): void {
    save(chosen, writeLink(rulings, onDevice()));
    setVisiting(undefined);
    showQuery('');
  }
  function status(): string {
    if (visiting) return visiting.refusal ?? 'These rulings came from a link. Those on this device are unchanged.';
    if (saved === false) return 'This browser will not store them. Keep the link instead.';
    if (saved) return 'Saved on this device.';
    const damage = table.problems.join(' ');
    return damage ? `Some stored rulings could not be read. ${damage}` : 'Changes are saved on this device.';
  }

  const bad = Boolean(visiting?.refusal) || Object.keys(problems).length > 0;
  const live = stored !== undefined;
  return (
    <form class="table-rulings" data-live={live ? '' : undefined} autocomplete="off">
      <fieldset disabled={!live}>
        <p class="notice scripted">
          <span role="status">
            <span>{status()}</span>
          </span>
          {visiting && (
            <button type="button" class="primary" disabled={bad} onClick={() => replaceAll(draft)}>
              Use them on this device
            </button>
          )}
        </p>
        {Object.entries(rulings).map(([name, field]) => (
          <div class="switches">
            <Choice
              id={`${game}-${name}`}
              name={name}
              field={field}
              entry={`${cleaned(field, draft[name])}`}
              problem={problems[name]}
              onEdit={(reading) => choose(name, reading)}
              figures={showcases[name]?.effect}
            />
            <small>
              For example, <a href={showcases[name]?.href}>{showcases[name]?.setUp}</a>.
            </small>
          </div>
        ))}
        <div class="actions scripted">
          <button type="button" data-copy-link={href(`${game}/rulings/?${writeLink(rulings, draft)}`)} disabled={bad}>
            Copy link to these rulings
          </button>
          {!visiting && (
            <button type="button" disabled={!stored} onClick={() => replaceAll({})}>
              Reset to the defaults
            </button>
          )}
          {replaced && !visiting && (
            <button type="button" onClick={() => save(readTableRulings(rulings, replaced).draft)}>
              Undo
            </button>
          )}
        </div>
      </fieldset>
    </form>
  );
}

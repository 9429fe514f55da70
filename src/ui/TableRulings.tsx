import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkDraft, draftOf, isDefault, type Draft } from '../calculator/inputs/draft.ts';
import { defaultsOf, type Rulings } from '../calculator/inputs/fields.ts';
import { writeLink } from '../calculator/inputs/link.ts';
import type { Effect } from '../calculator/odds/readings.ts';
import { href } from './addresses.ts';
import { Control } from './form/Form.tsx';
import { keepFocus } from './keep-focus.ts';
import { remember } from './device/store.ts';
import { useDraft } from './use-draft.ts';

/** A set-up in which a ruling's readings give different odds. */
export interface Showcase {
  readonly effect: Effect;
  readonly setUp: string;
  readonly href: string;
}

interface Props {
  readonly game: string;
  readonly rulings: Rulings;
  readonly showcases: Readonly<Record<string, Showcase>>;
}

export function TableRulings({ game, rulings, showcases }: Props): JSX.Element {
  const [{ draft, live, linked, damage, refusal }, edit] = useDraft({ game, inputs: rulings, rulings, own: true });
  const [kept, setKept] = useState<boolean>();
  const { problems } = checkDraft(rulings, draft);
  // A link from someone else is only shown, until the reader adopts it.
  const visiting = linked && kept === undefined;

  function keep(chosen: Draft): void {
    const standard = Object.entries(rulings).every(([key, ruling]) => isDefault(ruling, chosen[key]));
    setKept(remember(`rulings:${game}`, standard ? '' : writeLink(rulings, chosen)));
  }
  function change(changes: Draft): void {
    const chosen = edit(changes, Boolean(linked));
    if (!visiting) keep(chosen);
  }
  function status(): string {
    if (refusal) return refusal;
    if (visiting) return 'These rulings came from a link. Those on this device are unchanged.';
    if (kept === false) return 'This browser will not store them. Keep the link instead.';
    if (kept) return 'Saved on this device.';
    return damage?.length
      ? `Some stored rulings could not be read. ${damage.join(' ')}`
      : 'Changes are saved on this device.';
  }

  const link = href(`${game}/rulings/?${writeLink(rulings, draft)}`);
  const bad = Boolean(refusal) || Object.keys(problems).length > 0;
  return (
    <form class="table-rulings" data-own data-live={live ? '' : undefined} autocomplete="off" onClick={keepFocus}>
      <fieldset disabled={!live}>
        <p class="notice scripted">
          <span role="status">{status()}</span>
          {visiting && (
            <button type="button" class="primary" disabled={bad} onClick={() => keep(draft)}>
              Use them on this device
            </button>
          )}
        </p>
        {Object.entries(rulings).map(([name, field]) => (
          <div class="switches">
            <Control
              prefix={game}
              name={name}
              field={field}
              draft={draft}
              problems={problems}
              edit={change}
              effect={showcases[name]?.effect}
            />
            <small>
              For example, <a href={showcases[name]?.href}>{showcases[name]?.setUp}</a>.
            </small>
          </div>
        ))}
        <div class="actions scripted">
          <button type="button" data-copy-link={link} disabled={bad}>
            Copy link to these rulings
          </button>
          <button type="button" onClick={() => change(draftOf(rulings, defaultsOf(rulings)))}>
            Reset to the defaults
          </button>
        </div>
      </fieldset>
    </form>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { readEntry, type MemberEntry } from '../../calculator/inputs/entry.ts';
import type { RosterField } from '../../calculator/inputs/fields.ts';
import type { ControlProps } from './control-props.ts';
import { Stepper } from './Stepper.tsx';
import { TextBox } from './TextBox.tsx';

export function Roster({
  id,
  field,
  entry,
  problem,
  onEdit,
  onRemove,
}: ControlProps<RosterField> & { onRemove: (at: number) => void }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const focusRow = useRef<number>();
  useLayoutEffect(() => {
    if (focusRow.current !== undefined)
      list.current?.querySelectorAll<HTMLElement>('[name=name]')[focusRow.current]?.focus();
    focusRow.current = undefined;
  });

  const change = (at: number, changes: Partial<MemberEntry>): void =>
    onEdit(entry.map((member, index) => (index === at ? { ...member, ...changes } : member)));
  const add = (): void => {
    focusRow.current = entry.length;
    onEdit([...entry, { name: '', score: `${field.score.default}` }]);
  };
  const tooMany = entry.length > field.limit ? problem : undefined;

  // One row past the limit is enough to show what is wrong, however long the link was.
  // It is no fieldset, since Chrome lays out all of one afresh when it gains a row.
  return (
    <div class="field roster" role="group" aria-label={field.label} ref={list}>
      {entry.slice(0, field.limit + 1).map(({ name, score }, at) => (
        <div role="group" aria-label={`Member ${at + 1}`}>
          <TextBox
            id={`${id}-name-${at}`}
            name="name"
            field={field.name}
            entry={name}
            problem={problem && readEntry(field.name, name).problem}
            onEdit={(typed) => change(at, { name: typed })}
          />
          <Stepper
            id={`${id}-score-${at}`}
            name="score"
            field={field.score}
            entry={score}
            problem={at === field.limit ? tooMany : problem && readEntry(field.score, score).problem}
            onEdit={(typed) => change(at, { score: typed })}
            compact
          />
          <button
            type="button"
            class="quiet"
            aria-label={`Remove member ${at + 1}`}
            disabled={entry.length === 1}
            onClick={() => onRemove(at)}
          >
            ✕
          </button>
        </div>
      ))}
      <button type="button" disabled={entry.length >= field.limit} onClick={add}>
        <span>{entry.length >= field.limit ? `A party holds up to ${field.limit}` : 'Add a member'}</span>
      </button>
    </div>
  );
}

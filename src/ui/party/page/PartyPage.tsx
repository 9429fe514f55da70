import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Rulings } from '../../../calculator/inputs/fields.ts';
import type { PartyRules } from '../../../party/declaration.ts';
import { takeOverLines } from '../../device/log-keeping.ts';
import { takeStep } from '../../device/party-steps.ts';
import { useParty } from '../../device/party.ts';
import { StorageNotice, tryStorage } from '../StorageNotice.tsx';
import { Backup, BackupPrompt } from './Backup.tsx';
import { Importing, useIncoming } from './Importing.tsx';
import { ItemList } from './ItemList.tsx';
import { LastStep } from './LastStep.tsx';
import { PageContext, type OnPage } from './page-context.ts';
import { Printout, usePrinting } from './Printout.tsx';
import { Samples } from './Samples.tsx';
import { UnreadableNotice } from './UnreadableNotice.tsx';

export interface PartyProps {
  readonly game: string;
  readonly rulings: Rulings;
}

export function PartyPage({ game, rulings, rules }: PartyProps & { rules: PartyRules }): JSX.Element {
  const { kinds } = rules;
  useLayoutEffect(() => takeOverLines(game), []);
  useLayoutEffect(tryStorage, []);
  const stored = useParty(game, kinds);
  const [fresh, setFresh] = useState<string>();
  const [refusal, setRefusal] = useState('');
  const [incoming, setIncoming] = useIncoming(game, kinds);
  const [printing, print] = usePrinting();
  if (!stored) return <div class="party-page" />;

  const step: OnPage['step'] = (said, changes, added) => {
    setRefusal(takeStep(game, kinds, { done: said, changes }));
    setFresh(added);
  };
  const lists = Object.keys(kinds).filter((kind) => !kinds[kind]?.owned);
  return (
    <PageContext.Provider value={{ game, kinds, party: stored.party, fresh, step, print }}>
      <div class="party-page" data-live>
        <StorageNotice game={game} kinds={kinds} />
        <UnreadableNotice items={stored.unreadable} />
        {incoming ? (
          <Importing
            incoming={incoming}
            rulings={rulings}
            onEnd={(said = '') => (setIncoming(undefined), setRefusal(said))}
          />
        ) : (
          <BackupPrompt />
        )}
        <Samples sample={rules.sample} />
        {lists.map((kind) => (
          <ItemList key={kind} kind={kind} />
        ))}
        <Backup onFile={setIncoming} />
        <LastStep refusal={refusal} onRefusal={setRefusal} />
      </div>
      {printing && <Printout items={printing === 'all' ? stored.party.filter(({ owner }) => !owner) : printing} />}
    </PageContext.Provider>
  );
}

import type { JSX } from 'preact';
import type { PartyRules } from '../../party/declaration.ts';
import { PartyPage, type PartyProps } from '../../ui/party/page/PartyPage.tsx';

export const ISLANDS = {
  party: (props: PartyProps, rules: PartyRules): JSX.Element => <PartyPage {...props} rules={rules} />,
};

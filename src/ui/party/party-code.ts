/** The code that a calculator needs only where there is a party. */
export function loadPartyCode(): Promise<typeof import('./on-calculator.tsx')> {
  return import('./on-calculator.tsx');
}

/** One line of an itemised modifier. */
export interface Term {
  readonly label: string;
  readonly value: number;
  /** A score that the others change, so it takes no sign. */
  readonly base?: boolean;
}

export function total(terms: readonly Term[]): number {
  return terms.reduce((sum, { value }) => sum + value, 0);
}

/** A way of typing a roll into search, which a game lists in its `roll-query.ts`. */
export interface RollPattern {
  readonly calculator: string;
  /**
   * Words with spaces between, such as `2d6 <+modifier>? vs <target>`. `<field>` is any number, `<+field>` one with a
   * sign and `<=field>` one without. `<field:a|b>` is one of those words, and so is `a|b`. A `?` makes a part optional.
   */
  readonly shape: string;
  /** Values for fields whose defaults would add to what was typed. */
  readonly fixed?: Readonly<Record<string, string>>;
  /** A query to offer in an empty search. */
  readonly example?: string;
}

import type { Game, Rule } from '../content/model.ts';

export interface Listed {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly url: string;
}

export interface Section extends Listed {
  /** In Markdown. */
  readonly text: string;
}

export interface RulingEntry {
  /** The verdict, then any argument for it. */
  readonly text: string;
  /** The input that switches it, in a link or the library. */
  readonly key?: string;
  readonly readings: { readonly value: string; readonly text: string; readonly default: boolean }[];
}

export interface RuleEntry extends Section, Pick<Rule, 'aliases'> {
  readonly gaps: readonly string[];
  readonly chapter: string;
  readonly sources: string[];
  readonly calculators: Listed[];
  readonly rulings: RulingEntry[];
  /** The whole rule, ready to paste. */
  readonly markdown: string;
}

/** A game's rules.json. See docs/hosting.md. */
export interface Rulebook extends Section {
  readonly site: string;
  readonly credits: { readonly text: string; readonly notice: string; readonly sources: Game['sources'] };
  readonly chapters: (Section & { readonly rules: string[] })[];
  readonly rules: RuleEntry[];
}

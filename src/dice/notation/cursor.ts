import { refuse } from './mistake.ts';
import type { Token } from './tokens.ts';
import type { Place } from './tree.ts';

/** A way through a roll's tokens. It stops at the last, which is empty. */
export class Cursor {
  readonly text: string;
  private readonly tokens: readonly Token[];
  private at = 0;

  constructor(text: string, tokens: readonly Token[]) {
    this.text = text;
    this.tokens = tokens;
  }

  get next(): Token {
    return this.tokens[this.at] as Token;
  }

  get previous(): Token {
    return this.tokens[this.at - 1] ?? this.next;
  }

  /** Moves past the next token if it is one of these. */
  take<T extends string>(...wanted: T[]): T | undefined {
    const found = wanted.find((each) => each === this.next.text);
    if (found) this.at++;
    return found;
  }

  takeNumber(): number | undefined {
    if (!/\d/.test(this.next.text)) return undefined;
    this.at++;
    return Number(this.previous.text);
  }

  /** From a place to the last token that was taken. */
  since({ start }: Place): Place {
    return { start, end: this.previous.end };
  }

  typed({ start, end }: Place): string {
    return this.text.slice(start, end);
  }

  refuse(place: Place, message: string, ...replacements: string[]): never {
    return refuse(this.text, place, message, ...replacements);
  }
}

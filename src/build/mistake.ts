/**
 * An author's mistake, which stops the build. `place` is a file, or a line of one. `problem` names the value, and
 * `remedy` says what to do.
 */
export function mistake(place: string, problem: string, remedy: string): never {
  const error = new Error(`${place}: ${problem} ${remedy}`);
  // The stack would point at our check, not at the file to mend.
  error.stack = '';
  throw error;
}

export function oneOf(names: Iterable<string>): string {
  return `Use one of: ${[...names].join(', ')}.`;
}

/** A file's text, with its path from the project's root. */
export interface Source {
  readonly file: string;
  readonly text: string;
}

/** "file:line", for the character at `offset`. */
export function placeIn({ file, text }: Source, offset: number): string {
  return `${file}:${text.slice(0, offset).split('\n').length}`;
}

/** The line that holds the character at `offset`, to quote in a message. */
export function lineAt({ text }: Source, offset: number): string {
  const start = text.slice(0, offset).lastIndexOf('\n') + 1;
  return text.slice(start).split('\n', 1).join('').trim();
}

/** An author's mistake, which stops the build. `problem` names the value, and `remedy` says what to do. */
export function mistake(file: string, problem: string, remedy: string): never {
  const error = new Error(`${file}: ${problem} ${remedy}`);
  // The stack would point at our check, not at the file to mend.
  error.stack = '';
  throw error;
}

export function oneOf(names: Iterable<string>): string {
  return `Use one of: ${[...names].join(', ')}.`;
}

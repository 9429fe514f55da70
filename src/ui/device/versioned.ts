/** The version of the JSON formats in docs/links.md. */
const VERSION = 2;

export function serialise(data: object): string {
  return JSON.stringify({ version: VERSION, ...data });
}

/** Gives nothing for text that is damaged, or that another version wrote. */
export function deserialise<T extends object>(text: string): T | undefined {
  try {
    const data = JSON.parse(text) as T & { version: unknown };
    return data.version === VERSION ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Unique, and sorts by the time that it was made. */
export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
}

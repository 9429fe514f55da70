/** The version of the JSON formats in docs/links.md. So far each has only added to the last. */
export const VERSION = 3;

export function serialise(data: object): string {
  return JSON.stringify({ ...data, version: VERSION });
}

/** Gives nothing for text that is damaged, or that a newer release wrote. */
export function deserialise<T extends object>(text: string): T | undefined {
  try {
    const { version, ...data } = JSON.parse(text) as { version: number };
    return version <= VERSION ? (data as T) : undefined;
  } catch {
    return undefined;
  }
}

/** Unique, and sorts by the time that it was made. */
export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
}

export function timeOf(id: string): number {
  return parseInt(id, 36);
}

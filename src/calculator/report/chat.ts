const BREAK = '\u200B';

/** Keeps text from pinging anyone, or turning into markup or a link, when it is pasted into a chat. */
export function inert(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|[\]]/g, '\\$&')
    .replace(/@|<(?!\d)|:(?=\S)/g, `$&${BREAK}`);
}

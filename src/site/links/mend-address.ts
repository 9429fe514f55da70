/** The closing slash, with any of a sentence's punctuation. */
const ENDING = /(?<=^|[\p{L}\d])[\s\p{P}>|~`]*$/u;

function decoded(path: string): string | undefined {
  try {
    return decodeURI(path);
  } catch {
    return undefined;
  }
}

/**
 * A path as the site would have written it, or nothing if it is that already. `base` is the folder that the site is
 * hosted in, and keeps its case.
 */
export function mendedPath(path: string, base: string): string | undefined {
  const typed = decoded(path);
  const unended = typed?.toLowerCase().replace(ENDING, '');
  if (unended === undefined || !`${unended}/`.startsWith(base.toLowerCase())) return undefined;
  const bare = unended.slice(base.length);
  const isFolder = bare !== '' && !/\.\w+$/.test(bare) && !bare.endsWith('/');
  const mended = base + bare + (isFolder ? '/' : '');
  return mended === typed ? undefined : encodeURI(mended);
}

/** The `site` of a download whose build was given no address. Its links start from the root of whatever serves it. */
export const ANY_HOST = '/';

/** Markdown has no short form for a link without a host, so such a link repeats its path as its text. */
const BARE_PATH = /\[\/([^\]\s]*)\]\(\/\1\)/g;
const START_OF_PATH = /(?<=\]\(|"(?:url|site)":")\//g;

/** A download's text, Markdown or JSON, with `site` taken out of its links. */
export function withoutHost(text: string, site: string): string {
  return text.replaceAll(site, ANY_HOST).replace(/<(\/[^>\s]*)>/g, '[$1]($1)');
}

/** A download's text, written for `site`, with its links leading to `inUse`. Both end in a slash. */
export function relinked(text: string, site: string, inUse: string): string {
  if (site !== ANY_HOST) return text.replaceAll(site, inUse);
  return text.replace(BARE_PATH, `<${inUse}$1>`).replace(START_OF_PATH, inUse);
}

/** One of a game's downloads, for the site in use. `read` gives a file from the game's folder. */
export async function downloadFor(
  inUse: string,
  name: string,
  read: (name: string) => Promise<string>,
): Promise<string> {
  const [text, json] = await Promise.all([read(name), read('rules.json')]);
  return relinked(text, (JSON.parse(json) as { site: string }).site, inUse);
}

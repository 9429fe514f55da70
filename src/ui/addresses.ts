/** Hosts refuse a long address: nginx at 8 kB, and IIS at a query of 2,048 characters. */
const LONGEST_QUERY = 2000;

/** A path within the site, under whatever folder it is hosted in. That always ends in a slash. */
export function href(path: string): string {
  return import.meta.env.BASE_URL + path.replace(/^\//, '');
}

export function ruleHref(game: string, rule: string): string {
  return href(`${game}/rules/${rule}/`);
}

/**
 * What follows a path to give it a query. A long one goes in the fragment, which no host is sent. A browser loads
 * nothing when only the fragment changes, so a checksum stays in front of it.
 */
export function endingFor(query: string): string {
  if (query.length <= LONGEST_QUERY) return query && `?${query}`;
  return `?long=${[...query].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0)}#?${query}`;
}

/** A calculator of no game has its page at the top of the site. */
export function calculatorHref(game: string, name: string, query: string = ''): string {
  return href(`${game && `${game}/calculators/`}${name}/${endingFor(query)}`);
}

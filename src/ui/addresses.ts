/** A path within the site, under whatever folder it is hosted in. */
export function href(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/?$/, '/') + path.replace(/^\//, '');
}

export function ruleHref(game: string, rule: string): string {
  return href(`${game}/rules/${rule}/`);
}

export function calculatorHref(game: string, name: string, query: string = ''): string {
  return href(`${game}/calculators/${name}/${query && '?'}${query}`);
}

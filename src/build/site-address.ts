import { mistake } from './mistake.ts';

/** Stands in where a page must name a host, and none was given. */
export const NO_SITE = 'http://localhost:4321/';
const EXAMPLE = 'Give the site’s whole address, such as https://example.org/rules/.';

/** Where the site will be hosted, from the SITE setting, with its closing slash. */
export function siteAddress(setting: string = ''): URL {
  const refuse = (problem: string): never => mistake('SITE', `“${setting}” ${problem}.`, EXAMPLE);
  const typed = setting.trim() || NO_SITE;
  if (!/^https?:\/\/[^/]/i.test(typed) || !URL.canParse(typed)) refuse('is not an http or https address');
  const site = new URL(typed);
  if (site.href !== site.origin + site.pathname) refuse('has a query, an anchor or a user name');
  if (/[^\w.~/-]/.test(site.pathname)) refuse('has more in its path than letters, digits, slashes and - _ . ~');
  site.pathname = `${site.pathname}/`.replace(/\/+/g, '/');
  return site;
}

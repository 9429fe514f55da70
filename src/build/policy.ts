import { createHash } from 'node:crypto';

/** How a content security policy names an inline script or style. */
export function policyHash(source: string): `sha256-${string}` {
  return `sha256-${createHash('sha256').update(source).digest('base64')}`;
}

/** Astro gives every page the hashes of the whole site. They do not compress, so a page keeps only its own. */
export function withOwnHashes(html: string): string {
  const inline = html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs);
  const own = new Set<string>(Array.from(inline, ([, , source = '']) => policyHash(source)));
  return html.replace(/ '(sha256-[^']+)'/g, (listed, hash: string) => (own.has(hash) ? listed : ''));
}

/** Joins a page's styles in its head, so that its policy needs one hash for them. */
export function withOneStyle(html: string): string {
  const parts = html.split(/<style>(.*?)<\/style>/s);
  const styles = parts.filter((_, at) => at % 2 === 1).join('');
  const rest = parts.filter((_, at) => at % 2 === 0).join('');
  const allowed = rest.replace("style-src 'self'", `$& '${policyHash(styles)}'`);
  return allowed.replace('</head>', () => `<style>${styles}</style></head>`);
}

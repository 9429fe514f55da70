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

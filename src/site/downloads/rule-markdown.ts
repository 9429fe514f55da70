import { relinked } from '../../hosting/download-links.ts';
import { forDiscord } from './discord.ts';

interface Download {
  readonly site: string;
  readonly rules: readonly { readonly id: string; readonly markdown: string }[];
}

/** Runs in the browser, and takes one rule from a game's download. An address that ends `#discord` asks for one message. */
export async function ruleMarkdown(download: string, id?: string): Promise<string> {
  const { site, rules } = (await (await fetch(download)).json()) as Download;
  const rule = rules.find((each) => each.id === id);
  if (!rule) throw new RangeError(`The download has no rule “${id}”.`);
  const markdown = relinked(rule.markdown, site, new URL('..', download).href);
  return download.endsWith('#discord') ? forDiscord(markdown) : markdown;
}

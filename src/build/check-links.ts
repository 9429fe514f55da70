import { readFile } from 'node:fs/promises';
import { unescape } from 'node:querystring';
import type { AstroConfig, AstroIntegration } from 'astro';
import { parse } from 'node-html-parser';
import { builtPages, filesUnder } from './built-pages.ts';
import { mistake } from './mistake.ts';

const ORIGIN = 'https://site.invalid';
/** Any other scheme is a slip, such as “rules:” for “rule:”. */
const OUTSIDE = /^(https?|mailto):/;

/** The content file that wrote a link, where one did. */
async function author(root: URL, link: string): Promise<string | undefined> {
  for (const path of await filesUnder(new URL('content/', root))) {
    if (!path.endsWith('.mdx')) continue;
    const text = await readFile(new URL(`content/${path}`, root), 'utf8');
    if ([`(${link})`, `(${link} `, `"${link}"`, `]: ${link}`].some((form) => text.includes(form)))
      return `content/${path}`;
  }
  return undefined;
}

/** Stops the build at a link to no page, an anchor to no element, or an id used twice. */
export function checkLinks(): AstroIntegration {
  let config: AstroConfig;
  return {
    name: 'check-links',
    hooks: {
      'astro:config:done': (options) => void (config = options.config),
      'astro:build:done': async ({ dir }) => {
        const base = config.base.replace(/\/?$/, '/');
        const anchors = new Map((await filesUnder(dir)).map((path) => [base + path, new Set<string>()]));
        const links = new Map<string, { written: string; page: string }>();

        for await (const { path, html } of builtPages(dir)) {
          const ids = anchors.get(base + path) as Set<string>;
          for (const element of parse(html).querySelectorAll('[id], a[href]')) {
            if (ids.has(element.id))
              mistake(`dist/${path}`, `The id “${element.id}” is used twice.`, 'Rename the rule or heading.');
            if (element.id) ids.add(element.id);
            const written = element.getAttribute('href');
            if (written === undefined) continue;
            const link = URL.parse(written, ORIGIN + base + path)?.href ?? `${ORIGIN}/${written}`;
            links.set(link, { written, page: path });
          }
        }

        for (const [link, { written, page }] of links) {
          const { origin, pathname, hash } = new URL(link);
          if (origin !== ORIGIN && OUTSIDE.test(link)) continue;
          const ids = anchors.get(unescape(pathname).replace(/\/$/, '/index.html'));
          if (ids && (!hash || ids.has(unescape(hash.slice(1))))) continue;
          const typed = written.startsWith(base) ? written.slice(base.length - 1) : written;
          const file = (await author(config.root, typed)) ?? `dist/${page}`;
          if (ids)
            mistake(
              file,
              `The link “${typed}” has an anchor that its page lacks.`,
              'Correct the anchor, or link with rule:<id>.',
            );
          mistake(
            file,
            `The link “${typed}” leads to no page.`,
            'Correct it, with a closing slash, or link with rule:<id>.',
          );
        }
      },
    },
  };
}

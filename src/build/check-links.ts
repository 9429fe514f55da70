import { readFile } from 'node:fs/promises';
import type { AstroConfig, AstroIntegration } from 'astro';
import { parse } from 'node-html-parser';
import { builtPages, filesUnder } from './built-pages.ts';
import { mistake } from './mistake.ts';

const ORIGIN = 'https://site.invalid';

/** The content file that wrote a link, where one did. */
async function author(root: URL, link: string): Promise<string | undefined> {
  for (const path of await filesUnder(new URL('content/', root))) {
    if (!path.endsWith('.mdx')) continue;
    const text = await readFile(new URL(`content/${path}`, root), 'utf8');
    if (text.includes(`${link})`) || text.includes(`${link}"`)) return `content/${path}`;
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
            if (written !== undefined) links.set(new URL(written, ORIGIN + base + path).href, { written, page: path });
          }
        }

        for (const [link, { written, page }] of links) {
          const { origin, pathname, hash } = new URL(link);
          if (origin !== ORIGIN) continue;
          const ids = anchors.get(decodeURI(pathname).replace(/\/$/, '/index.html'));
          if (ids && (!hash || ids.has(decodeURIComponent(hash.slice(1))))) continue;
          const typed = written.replace(base, '/');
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

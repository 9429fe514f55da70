import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import { close, createIndex } from 'pagefind';
import { builtPages } from './built-pages.ts';

/** Search fetches every page's text at once, and it compresses best as one file. */
const OPTIONS = { excludeSelectors: ['.label'], maxFragments: 1 };

/** Pagefind also writes its own interfaces, a worker, and an engine for unknown languages. */
const USED = /^(pagefind\.js|pagefind-entry\.json|wasm\.(?!unknown).*|.*\.pf_\w+)$/;

/** Pagefind has no option for this, so its module gets a `fetch` of its own, which hides the browser's. */
const FETCH_HOOK = '\nlet fetch;export function fetchWith(read){fetch=read}';

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind failed: ${errors.join(' ')}`);
}

/** Indexes the full text of every page that marks a body for it. */
export function pagefind(): AstroIntegration {
  return {
    name: 'pagefind',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        try {
          const { index, errors } = await createIndex(OPTIONS);
          if (!index) return check({ errors });
          for await (const { path, html } of builtPages(dir)) {
            // A page's address begins with its game.
            const content = html.replace(' data-pagefind-body', `$& data-pagefind-filter="game:${path.split('/')[0]}"`);
            if (content !== html) check(await index.addHTMLFile({ sourcePath: path, content }));
          }
          const output = await index.getFiles();
          check(output);
          for (const { path, content } of output.files.filter((file) => USED.test(file.path))) {
            const file = new URL(`pagefind/${path}`, dir);
            await mkdir(new URL('.', file), { recursive: true });
            await writeFile(file, content);
          }
          await appendFile(new URL('pagefind/pagefind.js', dir), FETCH_HOOK);
        } finally {
          await close();
        }
      },
    },
  };
}

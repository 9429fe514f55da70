import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { checkLinks } from './src/build/check-links.ts';
import { clientBundle } from './src/build/client-bundle.ts';
import { devAddresses } from './src/build/dev-addresses.ts';
import { offline } from './src/build/offline.ts';
import { pagefind } from './src/build/pagefind.ts';
import { preloads } from './src/build/preloads.ts';
import { remarkRules } from './src/build/remark-rules.ts';
import { searchFiles } from './src/build/search-files.ts';
import { dropServerOnly } from './src/build/server-only.ts';
import { siteAddress } from './src/build/site-address.ts';
import { staged } from './src/build/staged.ts';

process.env.ASTRO_TELEMETRY_DISABLED = '1';

const site = siteAddress(process.env.SITE);

export default defineConfig({
  site: site.origin,
  base: site.pathname,
  trailingSlash: 'always',
  // With its styles inline, a page paints after one round trip.
  build: { inlineStylesheets: 'always' },
  // Punctuation is published as typed, and remarkRules brings its own GFM, in which one tilde strikes nothing out.
  markdown: { syntaxHighlight: false, smartypants: false, gfm: false },
  devToolbar: { enabled: false },
  integrations: [
    mdx({ remarkPlugins: [remarkRules] }),
    // With no file left for its Babel, esbuild compiles JSX, and sooner.
    preact({ exclude: [/./] }),
    sitemap({ filter: (page) => page !== `${site}search/` }),
    devAddresses(),
    preloads(),
    pagefind(),
    searchFiles(),
    checkLinks(),
    // Last, since they pack and publish every file as it finally stands.
    offline(),
    staged(),
  ],
  vite: {
    plugins: [clientBundle(), dropServerOnly()],
    // The oldest browsers that we support. Styles are given the prefixes that these need.
    build: { cssTarget: ['chrome123', 'firefox127', 'safari17.5', 'ios17.5'] },
    // Calls to `h` are shorter than the automatic runtime's.
    esbuild: {
      jsx: 'transform',
      jsxFactory: '_h',
      jsxFragment: '_F',
      jsxInject: "import { h as _h, Fragment as _F } from 'preact'",
    },
  },
  experimental: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
      // Pagefind searches in WebAssembly.
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
    },
  },
});

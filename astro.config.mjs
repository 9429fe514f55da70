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
import { siteAddress } from './src/build/site-address.ts';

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
    preact(),
    sitemap({ filter: (page) => page !== `${site}search/` }),
    devAddresses(),
    preloads(),
    pagefind(),
    checkLinks(),
    // Last, since it records every file as it finally stands.
    offline(),
  ],
  vite: { plugins: [clientBundle()] },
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

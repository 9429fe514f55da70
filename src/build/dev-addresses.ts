import type { AstroIntegration } from 'astro';

/** Astro's dev server would otherwise want a closing slash even on a file such as `/<game>/rules.json`. */
export function devAddresses(): AstroIntegration {
  return {
    name: 'dev-addresses',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        if (command === 'dev') updateConfig({ trailingSlash: 'ignore' });
      },
    },
  };
}

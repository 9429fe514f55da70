import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url));

/** What each layer must not import. See docs/architecture.md. */
const FORBIDDEN = {
  dice: ['any-dice', 'calculator', 'party', 'games', 'ui', 'search', 'site', 'pages', 'build'],
  calculator: ['any-dice', 'party', 'games', 'ui', 'search', 'site', 'pages', 'build'],
  party: ['any-dice', 'games', 'ui', 'search', 'site', 'pages', 'build'],
  'any-dice': ['games', 'search', 'site', 'pages', 'build'],
  ui: ['any-dice', 'games', 'search', 'site', 'pages', 'build'],
  search: ['games', 'ui', 'site', 'pages', 'build'],
  site: ['games', 'pages'],
  build: ['games', 'pages'],
  pages: ['games'],
  offline: ['games', 'site', 'pages', 'build'],
  hosting: ['games', 'ui', 'site', 'pages', 'build', 'cli'],
  cli: ['games', 'ui', 'site', 'pages', 'build'],
};

function forbid(files, folders, message) {
  const regex = `^[.~].*/(${folders.join('|')})/`;
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.scratch', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  { rules: { 'no-undef': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}', 'content/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(FORBIDDEN).map(([layer, folders]) => forbid([`src/${layer}/**`], folders, 'Imports run one way.')),
  games.map((game) =>
    forbid(
      [`src/games/${game}/**`, `content/${game}/**`],
      [...games.filter((other) => other !== game), 'ui', 'search', 'site', 'pages', 'build'],
      'A game imports only its own code, party/, calculator/ and dice/.',
    ),
  ),
  {
    files: ['src/**'],
    ignores: ['src/games/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: `Literal[value=/^(${games.join('|')})$/]`, message: 'Shared code never names a game.' },
      ],
    },
  },
);

import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/** These read the build, make one of their own or install the package. */
const BUILT = [
  'tests/{cli,package}/*.test.ts',
  'tests/build/{cards,downloads}.test.ts',
  'tests/authoring/{mistakes,new-game}.test.ts',
];
/** These need no build, but try many cases. */
const EXHAUSTIVE = ['tests/calculator/{fuzz,properties,roller}.test.ts', 'tests/party/model.test.ts'];
const MAIN_PATHS = ['reading', 'playing', 'copying', 'back', 'offline'];

const project = (test: TestProjectInlineConfiguration['test']) => ({ extends: true as const, test });

const engineProject = (engine: 'Chromium' | 'Firefox' | 'WebKit', files: string[]) =>
  project({
    name: engine,
    include: files.map((name) => `tests/engines/${name}.test.ts`),
    provide: { engine },
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  });

export default defineConfig({
  resolve: { alias: { '~': fileURLToPath(new URL('src', import.meta.url)) } },
  test: {
    testTimeout: 60_000,
    projects: [
      project({
        name: 'unit',
        include: ['tests/**/*.test.ts'],
        exclude: [...BUILT, ...EXHAUSTIVE, 'tests/engines/**'],
        // They change no shared state, and loading the games once saves most of their time.
        isolate: false,
      }),
      project({ name: 'slow', include: [...BUILT, ...EXHAUSTIVE] }),
      // Playwright has the rest of Chromium's tests, and WebKitGTK cannot be asked to print.
      engineProject('Chromium', ['copying', 'back']),
      engineProject('Firefox', [...MAIN_PATHS, 'printing']),
      engineProject('WebKit', MAIN_PATHS),
    ],
  },
});

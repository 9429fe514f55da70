import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { glob, type Loader } from 'astro/loaders';
import { mistake } from '../../build/mistake.ts';

/** What Astro throws at front matter that it cannot parse. */
interface YamlError extends Error {
  readonly id: string;
  readonly mark: { readonly buffer: string; readonly line: number };
}

/** Entries go by their paths, so that a repeated id reaches the check that can name both files. */
export function contentFiles(pattern: string): Loader {
  const { name, load } = glob({ base: 'content', pattern, generateId: ({ entry }) => entry });
  return {
    name,
    load: (context) =>
      load(context).catch((error: Error) => {
        if (error.name !== 'YAMLException') throw error;
        const { id, mark, message } = error as YamlError;
        const lines = mark.buffer.trimEnd().split('\n');
        // An unclosed bracket or quote is only noticed at the end.
        const line = lines[Math.min(mark.line, lines.length - 1)]?.trim();
        mistake(
          relative(fileURLToPath(context.config.root), id).replaceAll('\\', '/'),
          `The front matter is not YAML at or just before line ${mark.line + 1}, “${line}”: ${message}.`,
          'Quote a value that holds a colon or starts with a brace, close every bracket, and indent with spaces.',
        );
      }),
  };
}

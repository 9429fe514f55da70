import { href } from '../../ui/addresses.ts';

export interface Fragment {
  readonly raw_url: string;
  readonly content: string;
  readonly excerpt: string;
}

interface Engine {
  search(words: string, options: object): Promise<{ results: { data(): Promise<Fragment> }[] }>;
}

interface Pagefind {
  createInstance(options: object): Engine;
  /** Added by src/build/pagefind.ts. */
  fetchWith(read: (address: string) => Promise<Response>): void;
}

const FOLDER = href('pagefind/');

let engine: Promise<Engine> | undefined;
let attempts = 0;

async function download(address: string, cache: RequestCache): Promise<Blob> {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address} could not be loaded: ${response.status}.`);
  return response.blob();
}

/** All that Pagefind could ask for, by address. */
async function downloadAll(cache: RequestCache): Promise<Map<string, Blob>> {
  const listed = JSON.parse(await (await download(href('search-files.json'), cache)).text()) as string[];
  const wanted = listed.filter((address) => address.startsWith(FOLDER) && !address.endsWith('.js'));
  return new Map(await Promise.all(wanted.map(async (address) => [address, await download(address, cache)] as const)));
}

/**
 * Left to itself, Pagefind fetches its files one after another, and takes a part of its index that failed to load for
 * one with no matches. So it starts only once they are all here, and reads them from memory.
 */
async function start(): Promise<Engine> {
  const attempt = attempts++;
  const [pagefind, files] = await Promise.all([
    // A browser remembers a failed import by its whole address, so each attempt has its own fragment.
    import(/* @vite-ignore */ `${FOLDER}pagefind.js#${attempt}`) as Promise<Pagefind>,
    // A list left over from the last release names files that have gone.
    downloadAll(attempt === 0 ? 'default' : 'no-cache'),
  ]);
  pagefind.fetchWith(async (address) => new Response(files.get(address.replace(/\?.*/, ''))));
  return pagefind.createInstance({ basePath: FOLDER, excerptLength: 16, noWorker: true });
}

/** The best pages for some words, in one game or all. Rejects if any file fails to load; the next call tries again. */
export async function findPages(words: string, most: number, game?: string): Promise<Fragment[]> {
  try {
    const { results } = await (await (engine ??= start())).search(words, game ? { filters: { game } } : {});
    return await Promise.all(results.slice(0, most).map((result) => result.data()));
  } catch (error) {
    engine = undefined;
    throw error;
  }
}

import type { Item, Kinds } from './items.ts';
import { pack, tooLarge, unpack, type Unpacked } from './parcel.ts';

const START = '#party=';
const FRAGMENT_LIMIT = 64_000;

function through(bytes: BlobPart, stream: GenericTransformStream): Response {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream));
}

/** Items as the fragment of a link, which no server sees. There is none if they would not fit. */
export async function toFragment(game: string, items: readonly Item[]): Promise<string | undefined> {
  const bytes = new Uint8Array(
    await through(pack(game, { items: [...items] }), new CompressionStream('gzip')).arrayBuffer(),
  );
  const fragment = START + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replace(/=+$/, '');
  return fragment.length > FRAGMENT_LIMIT ? undefined : fragment;
}

export function isPartyFragment(fragment: string): boolean {
  return fragment.startsWith(START);
}

export async function fromFragment(game: string, kinds: Kinds, fragment: string): Promise<Unpacked> {
  if (fragment.length > FRAGMENT_LIMIT) {
    return { refusal: `It has ${fragment.length} characters, where the limit is ${FRAGMENT_LIMIT}.` };
  }
  try {
    // A chat program may escape the link, or leave the end of the sentence on it.
    const packed = decodeURIComponent(fragment.slice(START.length)).replace(/[^a-z\d+/][^]*/i, '');
    const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    const text = await through(bytes, new DecompressionStream('gzip')).text();
    return tooLarge(text.length) ?? unpack(game, kinds, text);
  } catch {
    return { refusal: 'It is cut off or damaged. Ask for it again, or for a backup file.' };
  }
}

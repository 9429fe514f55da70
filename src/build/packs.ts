import { isUtf8 } from 'node:buffer';
import { lookup } from 'mrmime';
import type { Pack, PackedFile } from '../offline/pack.ts';

/** Before each tag and media query: of the cuts that were tried, these made the smallest packs. */
const CUT = /(?=<[a-z]|@media)/;
/** A folder with fewer files is not worth a request of its own. */
const FEWEST_FILES = 5;

/** Groups paths by their top folder, so that a release that changes one game leaves the others' packs as they were. */
export function groupsOf(paths: readonly string[]): string[][] {
  const folders = [...new Set(paths.map((path) => path.split('/')[0]))];
  const groups = folders.map((folder) => paths.filter((path) => path.split('/')[0] === folder));
  const rest = groups.filter(({ length }) => length < FEWEST_FILES).flat();
  return [...groups.filter(({ length }) => length >= FEWEST_FILES), rest];
}

export function packOf(contents: ReadonlyMap<string, Buffer>): Pack {
  const places = new Map<string, number>();

  function placeOf(piece: string): number {
    if (!places.has(piece)) places.set(piece, places.size);
    return places.get(piece) as number;
  }

  function packed(path: string, bytes: Buffer): PackedFile {
    const type = lookup(path) ?? 'application/octet-stream';
    if (!isUtf8(bytes)) return { type, body: bytes.toString('base64') };
    return { type: `${type}; charset=utf-8`, body: bytes.toString().split(CUT).map(placeOf) };
  }

  const files = Object.fromEntries([...contents].map(([path, bytes]) => [path, packed(path, bytes)]));
  return { pieces: [...places.keys()], files };
}

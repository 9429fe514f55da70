/**
 * Many files as one. Pages share most of their styles and markup, too far apart for gzip to notice, so a text is held as
 * a list of pieces, and each piece once.
 */
export interface Pack {
  readonly pieces: readonly string[];
  readonly files: Readonly<Record<string, PackedFile>>;
}

/** A text has the places of its pieces, and anything else has its bytes in base 64. */
export interface PackedFile {
  readonly type: string;
  readonly body: readonly number[] | string;
}

/** What the worker knows of a pack before it has it. Addresses are from the site's root. */
export interface PackEntry {
  readonly url: string;
  readonly integrity: string;
  readonly paths: readonly string[];
}

/** One of a pack's files, as the host would have sent it. */
export function unpack({ pieces, files }: Pack, path: string): Response {
  const { type, body } = files[path] as PackedFile;
  const contents =
    typeof body === 'string'
      ? Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0))
      : body.map((place) => pieces[place]).join('');
  return new Response(contents, { headers: { 'Content-Type': type } });
}

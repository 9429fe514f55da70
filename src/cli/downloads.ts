import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { downloadFor } from '../hosting/download-links.ts';

const DOWNLOAD = /^\/([\w-]+)\/(rules\.(?:md|json))(?:\?|$)/;
/** Anything else would break the text that it was written into. */
const HOST = /^[\w.:[\]-]+$/;

type Handler = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function send({ headers }: IncomingMessage, response: ServerResponse, name: string, text: string): void {
  const tag = `W/"${createHash('sha256').update(text).digest('base64url')}"`;
  response.setHeader('Cache-Control', 'no-cache').setHeader('ETag', tag);
  if (headers['if-none-match'] === tag) return void response.writeHead(304).end();
  response.setHeader('Content-Type', `${name.endsWith('.md') ? 'text/markdown' : 'application/json'}; charset=utf-8`);
  response.end(text);
}

/** Serves each game's downloads with links to the address that the reader used, whatever the build was made for. */
export function downloads(folder: string, base: string): Handler {
  return (request, response, next) => {
    const [, game, name] = DOWNLOAD.exec(request.url ?? '') ?? [];
    const { host = '' } = request.headers;
    if (!game || !name || !HOST.test(host)) return next();
    const read = (file: string): Promise<string> => readFile(join(folder, game, file), 'utf8');
    downloadFor(`http://${host}${base}`, name, read).then(
      (text) => send(request, response, name, text),
      () => next(),
    );
  };
}

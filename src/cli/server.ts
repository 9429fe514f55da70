import { createReadStream } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import compression from 'compression';
import sirv from 'sirv';

/** As long a link as a browser will send, so that the page can refuse it in its own words. */
const LONGEST_REQUEST = 2 ** 21;

/** Its types ask for Express, but it uses only what Node's own server has. */
const compress = compression() as unknown as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

function setHeaders(response: ServerResponse, path: string): void {
  // These are named for their contents. Everything else is checked against its ETag at each use.
  if (path.startsWith('/_astro/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
  if (path.endsWith('.md')) response.setHeader('Content-Type', 'text/markdown; charset=utf-8');
}

/** A server, not yet listening, for a built site. */
export function siteServer(folder: string): Server {
  const serve = sirv(folder, {
    // Looks on disk at each request, and so outlives a rebuild.
    dev: true,
    etag: true,
    setHeaders,
    onNoMatch(_, response) {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' });
      pipeline(createReadStream(join(folder, '404.html')), response, () => response.end());
    },
  });
  return createServer({ maxHeaderSize: LONGEST_REQUEST }, (request, response) => {
    // No file is big enough to want in parts, and sirv throws at a backwards range.
    delete request.headers.range;
    compress(request, response, () => serve(request, response));
  });
}

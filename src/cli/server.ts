import { createReadStream, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import compression from 'compression';
import sirv from 'sirv';
import { downloads } from './downloads.ts';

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
  // A page fetched ahead saves no wait if it has to be checked again.
  else if (response.req.headers.purpose === 'prefetch') response.setHeader('Cache-Control', 'max-age=60');
}

/** The path that a build was made for, with its closing slash. */
export function baseOf(folder: string): string {
  return (JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) as { scope: string }).scope;
}

/** sirv leaves a file open when its reader goes away, and lets one that cannot be read stop the process. */
function watchFiles(request: IncomingMessage, response: ServerResponse): void {
  response.on('pipe', (file: Readable) => {
    file.on('error', () => response.destroy());
    if (request.closed) file.destroy();
    else request.on('close', () => file.destroy());
  });
}

/** A server, not yet listening, for a built site. */
export function siteServer(folder: string): Server {
  const base = baseOf(folder);
  const serveDownload = downloads(folder, base);
  // With `dev`, it looks on disk at each request, and so outlives a rebuild for the same path.
  const serveFile = sirv(folder, { dev: true, etag: true, setHeaders });

  function serve(request: IncomingMessage, response: ServerResponse): void {
    const { url = '' } = request;
    const [path = ''] = url.split('?');
    function notFound(): void {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' });
      pipeline(createReadStream(join(folder, '404.html')), response, () => response.end());
    }
    if (path.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      serveDownload(request, response, () => serveFile(request, response, notFound));
    } else if (path === '/' || `${path}/` === base) {
      response.writeHead(302, { Location: base + url.slice(path.length) }).end();
    } else notFound();
  }

  return createServer({ maxHeaderSize: LONGEST_REQUEST }, (request, response) => {
    // No file is big enough to want in parts, and sirv throws at a backwards range.
    delete request.headers.range;
    watchFiles(request, response);
    compress(request, response, () => serve(request, response));
  });
}

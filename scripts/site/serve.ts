import { readFile, stat } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.ics': 'text/calendar; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.xml': 'application/xml',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
  '.pdf': 'application/pdf',
};

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

/** What a static host would answer for `url`, with the built site in `dir` served under `base`. */
export async function answerFrom(dir: string, base: string, url: URL): Promise<Answer> {
  const file = async (status: number, path: string): Promise<Answer> => ({
    status,
    headers: { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' },
    body: await readFile(path),
  });
  const redirect = (path: string): Answer => ({
    status: 302,
    headers: { location: path.replace(/^\/+/, '/') + url.search },
    body: Buffer.alloc(0),
  });
  if (url.pathname !== base && ['/', base.slice(0, -1)].includes(url.pathname))
    return redirect(base);
  try {
    const path = join(dir, decodeURIComponent(url.pathname.slice(base.length)));
    if (url.pathname.startsWith(base) && join(path, '/').startsWith(join(dir, '/'))) {
      if (url.pathname.endsWith('/')) return await file(200, join(path, 'index.html'));
      return (await stat(path)).isDirectory()
        ? redirect(`${url.pathname}/`)
        : await file(200, path);
    }
  } catch {
    // A path that cannot be decoded or read is a page that is not there.
  }
  return file(404, join(dir, '404.html'));
}

/** Serves a built site on loopback. Port 0 takes any free one. */
export function serveSite(dir: string, base: string, port: number): Promise<Server> {
  const server = createServer(async (request, response) => {
    try {
      const { status, headers, body } = await answerFrom(
        dir,
        base,
        new URL(`http://localhost${request.url}`),
      );
      const zip =
        /text|json|xml/.test(headers['content-type']) &&
        /gzip/.test(request.headers['accept-encoding'] ?? '');
      response.writeHead(status, { ...headers, ...(zip && { 'content-encoding': 'gzip' }) });
      response.end(zip ? gzipSync(body) : body);
    } catch {
      response.writeHead(503).end('The site is not built yet. Try again in a moment.');
    }
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(server));
  });
}

// A static server on the loopback address, for the tests and the checks.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { text } from 'node:stream/consumers';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface Served {
  readonly origin: string;
  /** Answers that take the place of files, by path. */
  readonly pages: Map<string, { body: string; headers?: Record<string, string> }>;
  /** The body of each POST so far. */
  readonly posted: readonly string[];
  close(): void;
}

export async function serve(folder: string, headers: Record<string, string> = {}): Promise<Served> {
  const pages: Served['pages'] = new Map();
  const posted: string[] = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') {
      posted.push(await text(request));
      return response.writeHead(204, headers).end();
    }
    const path = new URL(request.url ?? '/', 'http://localhost').pathname.replace(
      /\/$/,
      '/index.html',
    );
    const page = pages.get(path);
    const head = {
      'Content-Type': TYPES[extname(path)] ?? 'text/plain',
      ...headers,
      ...page?.headers,
    };
    return (page ? Promise.resolve(page.body) : readFile(join(folder, path))).then(
      (body) => response.writeHead(200, head).end(body),
      () => response.writeHead(404, headers).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = (): void => server.close().closeAllConnections();
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    pages,
    posted,
    close,
  };
}

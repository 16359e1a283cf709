// The built dashboard, and extensions served as Rancher serves installed ones.
import fs from 'node:fs';
import path from 'node:path';
import type { Strings } from '../types';
import type { Reply } from './http';

export interface Extension {
  name: string;
  version: string;
  metadata: Strings;
  /** Rancher lets browsers cache these files. Off by default, since a rebuild here keeps its URL. */
  cacheable?: boolean;
  /** A file below `plugin/`. */
  read(file: string): Promise<Buffer | undefined>;
}

const CONTENT_TYPES: Strings = {
  '.html':  'text/html',
  '.js':    'text/javascript',
  '.css':   'text/css',
  '.json':  'application/json',
  '.svg':   'image/svg+xml',
  '.png':   'image/png',
  '.woff2': 'font/woff2',
};

const served = (file: string, body: Buffer, cache: string): Reply => ({
  body,
  headers: { 'content-type': CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream', 'cache-control': cache },
});

export const readBelow = (folder: string, file: string): Promise<Buffer | undefined> =>
  fs.promises.readFile(path.join(folder, path.join('/', file))).catch(() => undefined);

/** `kept` is put into the session's storage, unless the page has something there already. */
export async function dashboardFile(folder: string, file: string, kept: Strings): Promise<Reply> {
  const body = await readBelow(folder, file);

  // Any other path is one of the dashboard's routes. Its assets have a hash in their names.
  return body && !file.endsWith('.html')
    ? served(file, body, 'max-age=86400')
    : indexPage(folder, kept);
}

async function indexPage(folder: string, kept: Strings): Promise<Reply> {
  const page = await fs.promises.readFile(path.join(folder, 'index.html'), 'utf8');
  const entries = JSON.stringify(Object.entries(kept)).replaceAll('<', '\\u003c');
  const script = `<script>for (const [key, text] of ${ entries }) sessionStorage[key] ??= text;</script>`;
  const { body, headers } = served('index.html', Buffer.from(page.replace('<head>', (head) => head + script)), 'no-store');

  return { body, headers: { ...headers, 'set-cookie': 'CSRF=sandbox; Path=/' } };
}

export async function uiPlugins(extension: Extension | undefined, [name, , , ...file]: string[]): Promise<Reply> {
  if (!name) {
    return { body: { entries: extension ? { [extension.name]: { ...extension, endpoint: 'sandbox' } } : {} } };
  }
  const body = await extension?.read(file.join('/'));

  return body ? served(file.join('/'), body, extension?.cacheable ? 'max-age=86400' : 'no-cache') : { status: 404, body: '' };
}

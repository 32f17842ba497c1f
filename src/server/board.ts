import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';

const BUILT = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** The board's files. It has one page, which reads the path itself. */
export function boardFiles(root = BUILT): Hono {
  const files = new Hono();
  files.get('/assets/*', async (c, next) => {
    await next();
    // Their names hold a hash of their content.
    if (c.res.ok) c.header('Cache-Control', 'public, max-age=31536000, immutable');
  });
  files.get('*', async (c, next) => {
    const isPage = /^\/(?!(api|auth|assets)(\/|$))/.test(c.req.path) && !/^\/[^/]+\.\w+$/.test(c.req.path);
    if (!isPage) return serveStatic({ root })(c, next);
    const page = await readFile(`${root}/index.html`, 'utf8').catch(() => {
      throw new HTTPException(503, { message: 'the board is not built; run `npm run build`' });
    });
    return c.html(page, 200, { 'Cache-Control': 'no-cache' });
  });
  return files;
}

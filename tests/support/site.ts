import { serve } from './server';

export const CLAIM = 'The Great Wall of China is visible from the Moon.';

export const article = (body = `<p id="claim">${CLAIM}</p>`, head = '') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Harbour Gazette</title>${head}<body>${body}</body></html>`;

/** Serves pages under `*.localhost`: another host than the model's, since access to a tab lifts CORS for it. */
export async function startSite() {
  const pages = new Map();
  const server = await serve(({ url }, response) => {
    const page = pages.get(url.pathname);
    if (!page) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...page.headers }).end(page.body);
  });
  return {
    ...server,
    add(body, { headers = {}, host = 'news.localhost', path = `/page-${pages.size}` } = {}) {
      pages.set(path, { body, headers });
      return `http://${host}:${server.port}${path}`;
    },
  };
}

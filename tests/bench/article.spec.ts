import { readFileSync } from 'node:fs';
import { test } from '../support/fixtures';
import { article } from '../support/site';
import { medianOf, report } from './measure';

const section = (at) =>
  `<div><h2>Part ${at}</h2><p>The harbour handled <a href="/${at}">${at} ships</a> that day.<sup><a href="#n">[1]</a></sup> Its log has the rest.</p><ul>${'<li><a href="/x"><span>More</span></a></li>'.repeat(12)}</ul></div>`;
const MADE_UP = article(
  `<article>${Array.from({ length: 1600 }, (_, at) => section(at)).join('')}</article>`,
);

test('extracting an article', async ({ caveat, site }) => {
  const html = process.env.LARGE_PAGE ? readFileSync(process.env.LARGE_PAGE, 'utf8') : MADE_UP;
  const time = async (copies) => {
    const body = html.replace(/(?<=<body[^>]*>).*(?=<\/body>)/s, (content) => content.repeat(copies));
    const page = await caveat.open(
      site.add(body, {
        headers: { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'" },
      }),
    );
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const taken = await medianOf(3, () =>
      caveat.worker.evaluate(async () => {
        const [{ id: tabId }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        const start = performance.now();
        await chrome.scripting.executeScript({ target: { tabId }, files: ['/read-article.js'] });
        return performance.now() - start;
      }),
    );
    await page.close();
    return taken;
  };
  const once = await time(1);
  report(`Extracting a page of ${(html.length / 1e6).toFixed(1)} MB`, once, { atMost: 1000, unit: 'ms' });
  report('Ten times the page ÷ the page', (await time(10)) / once, { atMost: 12 });
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures';
import { marksOn, sentencesIn } from '../support/story';

// Real pages belong to their publishers, so they are not kept here.
const folder = process.env.SAVED_PAGES;

test('gathers context on saved pages', async ({ caveat, model, site }) => {
  test.skip(!folder, 'Set SAVED_PAGES to a folder of saved articles.');
  test.setTimeout(300_000);
  model.script.gate = '0.5';
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.html'))) {
    const page = await caveat.open(
      site.add(readFileSync(`${folder}/${name}`), {
        headers: { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'" },
      }),
    );
    await page.evaluate(() => {
      const prose = [...document.querySelectorAll('p')].filter(
        (p) => p.checkVisibility() && p.textContent.trim().length > 100,
      );
      prose[Math.min(2, prose.length - 1)].dataset.claim = '';
    });
    model.requests.length = 0;
    const card = await caveat.check(page, '[data-claim]');
    await card.getByRole('button', { name: 'Use page context' }).click();
    const context = () =>
      model
        .prompts('other')
        .map((prompt) => /<context>\n([\s\S]*Page title[\s\S]*)\n<\/context>/.exec(prompt)?.[1])
        .find(Boolean);
    await expect.poll(context).toMatch(/Page title: .+\nSite: .+[\s\S]*Text before: .{20}/);
    expect(context().length).toBeLessThanOrEqual(2000);
    console.log(`${name}\n${context().replace(/^(.{70}).{10,}(.{70})$/gm, '$1 … $2')}\n`);
    await expect(card.locator('article')).toHaveAttribute('data-outcome', 'abstain');
    await page.close();
  }
});

test('finds and marks every sentence of saved articles', async ({ caveat, model, site }) => {
  test.skip(!folder, 'Set SAVED_PAGES to a folder of saved articles.');
  test.setTimeout(300_000);
  model.script.other = ({ claim }) => claim ?? '2-25, 1';
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.html'))) {
    model.requests.length = 0;
    const page = await caveat.open(
      site.add(readFileSync(`${folder}/${name}`), {
        headers: { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'" },
      }),
    );
    await expect(
      (await caveat.checkPage(page)).getByRole('button', { name: 'Check the remaining' }),
    ).toBeVisible();
    const sentences = model.prompts('other').flatMap(sentencesIn);
    console.log(
      `${name}: ${sentences.length} sentences\n  ${sentences.slice(0, 2).concat(sentences.slice(-3)).join('\n  ')}`,
    );
    expect(Object.values(await marksOn(page)).flat()).toHaveLength(sentences.length);
    await page.close();
  }
});

import { readdirSync, readFileSync } from 'node:fs';
import { claimsOfPassage } from '@/lib/review/highlight';
import { EXTENSION } from '../support/browser';
import { expect, install, test } from '../support/fixtures';
import { loadReaders } from '../support/page-module';
import { serveCitedPages } from '../support/reading-cases';
import { article } from '../support/site';
import { relayHub } from './real-hub';

// Real pages belong to their publishers, so they are not kept here.
const folder = process.env.SAVED_PAGES;

test('each paragraph of the saved Wikipedia pages gives its sentences, their notes and their places', async ({
  caveat,
  site,
}) => {
  test.skip(!folder, 'Set SAVED_PAGES to a folder of saved articles.');
  for (const name of readdirSync(folder).filter((file) => /^wikipedia.*\.html$/.test(file))) {
    const headers = {
      'content-security-policy':
        "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; script-src 'unsafe-inline'",
    };
    const page = await caveat.open(site.add(readFileSync(`${folder}/${name}`), { headers }));
    await loadReaders(page);
    await page.exposeFunction('claimsOf', claimsOfPassage);
    const paragraphs = await page.evaluate(async () => {
      const all = [];
      for (const paragraph of document.querySelectorAll('p:has(sup a[href^="#"])')) {
        getSelection().selectAllChildren(paragraph);
        const cited = await readers.citedIn(getSelection().getRangeAt(0), claimsOf);
        const notes = [...paragraph.querySelectorAll('sup a[href^="#"]')].map(({ hash }) =>
          document.getElementById(decodeURIComponent(hash.slice(1))),
        );
        all.push({
          wanted: notes.flatMap((note) => note?.querySelector('a[href^="http"]')?.href ?? []),
          sentences: (cited?.sentences ?? []).map(({ key, claim }) => ({
            ...claim,
            isPlaced: cited.anchors.has(key),
          })),
        });
      }
      return all;
    });
    const sentences = paragraphs.flatMap((one) => one.sentences);
    console.log(`${name}: ${paragraphs.length} paragraphs, ${sentences.length} sentences`);
    expect(sentences.length).toBeGreaterThan(paragraphs.length);
    expect
      .soft(
        sentences.filter(({ isPlaced, text }) => !isPlaced || /\[\d+\]/.test(text)).map(({ text }) => text),
      )
      .toEqual([]);
    for (const { wanted, sentences } of paragraphs)
      expect.soft(sentences.flatMap(({ urls }) => urls)).toEqual(expect.arrayContaining(wanted));

    await page.evaluate(() =>
      Object.assign(document.querySelector('p:has(sup a[href^="#"])'), { id: 'claim' }),
    );
    const card = await caveat.check(page);
    await card.getByRole('button', { name: 'Check against its sources' }).click();
    const asking = await caveat.opened('check-sources.html');
    console.log(await asking.getByRole('list', { name: 'Sites' }).innerText());
    await asking.getByRole('button', { name: 'Cancel' }).click();
    await expect.poll(() => asking.isClosed()).toBe(true);
  }
});

test('a chatbot’s answer is checked against its sources with no key, on real weights', async ({ site }) => {
  const [relay, pages] = [await relayHub(), await serveCitedPages()];
  const caveat = await install({ extension: relay.adopt(EXTENSION) });
  const label = (path, name) =>
    `<a href="${pages.origin}/${path}" style="font-size:10px;background:#eee;border-radius:8px;padding:2px 6px">${name}</a>`;
  const page = await caveat.open(
    site.add(
      article(`<div id="claim" style="max-width:560px">
        <p>The Orvale ferry carried 61,000 passengers in 2023. ${label('ferry', 'Orvale Post')}
        The Dunmere mill employs 95 people. ${label('mill', 'Dunmere Echo')}</p>
        <p>The Tessick library lent 9,400 books in March [1]. The Tessick library has a rooftop garden [1].</p></div>
        <h2>Sources</h2><ol><li><a href="${pages.origin}/library">Lending at the town library</a></ol>`),
    ),
  );
  const card = await caveat.check(page);
  await card.getByRole('button', { name: 'Check against its sources' }).click();
  await (await caveat.opened('check-sources.html'))
    .getByRole('button', { name: 'Download 470 MB and check' })
    .click();
  await expect(card.getByRole('status')).toContainText('Problems');
  const rows = await card.getByRole('listitem').allTextContents();
  for (const at of rows.keys()) {
    await card.getByRole('listitem').nth(at).getByRole('button').click();
    console.log(await card.getByRole('listitem').innerText());
    await card.getByRole('button', { name: 'All sentences' }).click();
  }
  expect(rows.map((row) => row.split('.').at(-1))).toEqual([
    'Backed',
    'Contradicted',
    'Backed',
    expect.stringMatching(/Not found there|Partly backed/),
  ]);
  await caveat.close();
  await pages.close();
});

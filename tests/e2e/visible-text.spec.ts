import { readFileSync } from 'node:fs';
import { select } from '../support/browser';
import { expect, test } from '../support/fixtures';
import { marksOn, sentencesIn } from '../support/story';

const rowsOf = (name) =>
  readFileSync(`tests/cases/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const SELECTIONS = [...rowsOf('selections'), ...rowsOf('visible-text')];
const paragraphs = (rows) => rows.map(({ html }, at) => `<p id="row-${at}">${html}</p>`).join('');
const filler = (place, count = 4) =>
  Array.from(
    { length: count },
    (_, at) => `The ${place} handled ${at + 2} ships that day, as its log, kept by hand, records.`,
  );
const asHtml = (sentences) => sentences.map((text) => `<p>${text}</p>`).join('');

/** The claim of the check that `start` begins. */
async function claimOf(caveat, start) {
  const known = new Set((await caveat.records()).map(({ id }) => id));
  const added = async () => (await caveat.records()).find(({ id }) => !known.has(id));
  await start();
  await expect.poll(added, { intervals: [20] }).toBeTruthy();
  return (await added()).input.claim;
}

async function readPage(caveat, model, page) {
  model.script.other = ({ claim }) => claim ?? '2-25, 1';
  const card = await caveat.checkPage(page);
  await expect(card.getByRole('button', { name: 'Check the remaining' })).toBeVisible();
  return model.prompts('other').flatMap(sentencesIn);
}

test('the menu checks the words that the reader sees', async ({ caveat, visit }) => {
  test.slow();
  const page = await visit(paragraphs(SELECTIONS));
  for (const [at, { html, allowed }] of SELECTIONS.entries()) {
    const text = await select(page, `#row-${at}`);
    expect.soft(allowed, html).toContain(await claimOf(caveat, () => caveat.menu(page, text)));
  }
});

test('the shortcut’s script reads the words that the reader sees', async ({ fresh, visit }) => {
  const page = await visit(paragraphs(SELECTIONS));
  const read = async (url) => {
    const [{ id: tabId }] = (await chrome.tabs.query({})).filter((tab) => tab.url === url);
    const [{ result }] = await chrome.scripting.executeScript({
      target: { tabId },
      files: ['read-selection.js'],
    });
    return result.reading.text;
  };
  for (const [at, { html, allowed }] of SELECTIONS.entries()) {
    await select(page, `#row-${at}`);
    expect.soft(allowed, html).toContain(await fresh.worker.evaluate(read, page.url()));
  }
});

test('a highlight leaves out a transcript’s time stamps, and no time that is claimed', async ({
  caveat,
  visit,
}) => {
  const page = await visit('');
  for (const { name, html, claim } of rowsOf('time-stamps')) {
    const text = await page.evaluate((html) => {
      document.body.innerHTML = html;
      const [from, to] = document.querySelectorAll('#from, #to');
      if (from)
        getSelection().setBaseAndExtent(from.nextSibling, 0, to.previousSibling, to.previousSibling.length);
      else getSelection().selectAllChildren(document.body);
      // A claim that was checked on this address would only be opened again.
      history.replaceState(null, '', `?${Math.random()}`);
      return String(getSelection());
    }, html);
    expect.soft(await claimOf(caveat, () => caveat.menu(page, text)), name).toBe(claim);
  }
});

test('a highlight may begin and end anywhere', async ({ caveat, visit }) => {
  const page = await visit(
    '<p id="a">Old news. It cost <del>400 </del>40 euros.</p><p id="b">It has 2<sup>32</sup> parts. More.</p>',
  );
  const between = (ends) =>
    claimOf(caveat, async () => {
      await page.evaluate(ends);
      await caveat.shortcut(page);
    });
  expect(await between('getSelection().setBaseAndExtent(a.firstChild, 10, b.lastChild, 7)')).toBe(
    'It cost 40 euros. It has 2³² parts.',
  );
  expect(await between('getSelection().setBaseAndExtent(a.children[0].firstChild, 1, b, 0)')).toBe(
    '40 euros.',
  );
  expect(await between('getSelection().selectAllChildren(a.children[0])')).toBe('400');
});

test('the menu’s text stands when the page holds another selection', async ({ caveat, visit }) => {
  const page = await visit('<p id="claim">The fire destroyed 40 homes.</p>');
  await select(page);
  const other = 'The fire destroyed 41 homes.';
  expect(await claimOf(caveat, () => caveat.menu(page, other))).toBe(other);
});

test('an article’s claims are whole sentences, and each is marked', async ({ caveat, model, visit }) => {
  const rows = rowsOf('article-sentences');
  const page = await visit(
    `<article>${asHtml(filler('port'))}${rows.map(({ html }) => html).join('')}</article>`,
  );
  const sentences = await readPage(caveat, model, page);
  expect(sentences).toEqual(expect.arrayContaining(rows.flatMap(({ whole }) => whole)));
  expect(Object.values(await marksOn(page)).flat()).toHaveLength(sentences.length);
});

test('an article is read as a highlight is', async ({ caveat, model, visit }) => {
  const rows = rowsOf('visible-text');
  const page = await visit(`<article>${paragraphs(rows)}</article>`);
  expect((await readPage(caveat, model, page)).sort()).toEqual(rows.map(({ allowed }) => allowed[0]).sort());
  expect(Object.values(await marksOn(page)).flat()).toHaveLength(rows.length);
});

for (const wrapper of ['article', 'main', 'div']) {
  test(`a body split by advertisements is read whole, in ${wrapper}`, async ({ caveat, model, visit }) => {
    const [headline, caption, item] = [
      'Port traffic doubles in a year',
      'The new crane lifts 90 tonnes',
      'Fees fell by 4 percent',
    ];
    const parts = [filler('port', 9), filler('dock', 2), filler('pier', 1)];
    const [one, two, three] = parts.map((part) => `<section><div><div>${asHtml(part)}</div></div></section>`);
    const advertisement = '<div class="ad-slot"><p>Buy 2 boats today, and get a third one free.</p></div>';
    const page = await visit(
      `<${wrapper}><header><h1>${headline}</h1></header>${one}${advertisement}
       <figure><figcaption>${caption}</figcaption></figure>${two}<ul><li>${item}</li></ul>${advertisement}${three}
       <ul><li><a href="/next">Ferry fares rise by 9 percent</a></li></ul>
       <div class="comment"><p>A reader says that 7 ships sank there.</p></div></${wrapper}>`,
    );
    const expected = [headline, ...parts[0], caption, ...parts[1], item, ...parts[2]];
    expect(await readPage(caveat, model, page)).toEqual(expected);
    expect(
      Object.values(await marksOn(page))
        .flat()
        .sort(),
    ).toEqual(expected.sort());
  });
}

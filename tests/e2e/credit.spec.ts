import { cardOf, steer } from '../support/browser';
import { HEAD, LOOKALIKES, OTHER_POSTS, PLAIN, QUOTATIONS } from '../support/credit-cases';
import { expect, test } from '../support/fixtures';
import { loadReaders } from '../support/page-module';

/** Replaces the page's body, and highlights the words between ⟦ and ⟧. */
function show(page, body) {
  return page.evaluate((body) => {
    document.body.innerHTML = body;
    const [start, end] = ['⟦', '⟧'].map((mark) => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (!walker.nextNode().data.includes(mark));
      const at = walker.currentNode.data.indexOf(mark);
      walker.currentNode.deleteData(at, 1);
      return [walker.currentNode, at];
    });
    getSelection().setBaseAndExtent(...start, ...end);
    return getSelection().toString();
  }, body);
}

async function sendContext(caveat, page, body) {
  const withPage = async () => (await caveat.records()).filter(({ input }) => input.page);
  const earlier = (await withPage()).map(({ id }) => id);
  const card = await caveat.menu(page, await show(page, body));
  await expect(card).toContainText('Check again');
  await steer(card);
  await card.getByRole('button', { name: 'Use page context' }).press('Enter');
  const sent = async () => (await withPage()).find(({ id }) => !earlier.includes(id))?.input.page;
  await expect.poll(sent, { intervals: [20] }).toBeTruthy();
  await expect(card.getByRole('button', { name: 'Use page context' })).toHaveCount(0);
  return sent();
}

for (const [title, rows] of [
  ['plain cases give their speaker and date', PLAIN],
  ['a quoted post or a comment never gets the name or date around it', OTHER_POSTS],
  ['a quotation never gets the journalist or the article’s date', QUOTATIONS],
  ['what only looks like a speaker or a date is passed over', LOOKALIKES],
]) {
  test(title, async ({ visit }) => {
    const page = await visit('', { head: HEAD });
    await loadReaders(page);
    for (const [name, body, ...expected] of rows) {
      await show(page, body);
      const { speaker = '', published = '' } = await page.evaluate(
        'readers.gatherContext(readers.findSelection())',
      );
      expect.soft([speaker, published], name).toEqual(expected);
    }
  });
}

test('metadata gives no name where there are several, and no day for a page edited for years', async ({
  caveat,
  model,
  visit,
}) => {
  model.script.gate = '0.5';
  const linked = {
    '@type': 'Article',
    author: [{ name: 'Ann Lee' }, { name: 'Bob Roe' }],
    datePublished: '2001-10-29',
    dateModified: '2019-09-26',
  };
  const page = await visit('', {
    head: `<script type="application/ld+json">${JSON.stringify(linked)}</script>`,
  });
  const sent = await sendContext(caveat, page, '<p>⟦The toll doubled last year.⟧</p>');
  expect(Object.keys(sent).sort()).toEqual(['language', 'site', 'title']);
  await expect(cardOf(page)).toContainText('No speaker or date was used.');
});

test('one click removes the speaker or the date, on the card, in the popup and in history', async ({
  caveat,
  model,
  visit,
}) => {
  model.script.gate = '0.5';
  const page = await visit('', { head: HEAD });
  const card = cardOf(page);
  const told = () =>
    model
      .prompts('gate')
      .at(-1)
      .match(/^(?:Said or posted by|Date): .*/gm) ?? [];
  const remove = (view, part) => view.getByRole('button', { name: `Remove the ${part}` }).click();
  const start = async (toll) => {
    await sendContext(caveat, page, `<p>⟦The ${toll} toll doubled last year.⟧</p>`);
    await expect(card).toContainText(/Said by Desk Writer.*Dated 2024-05-01/);
    await expect.poll(told).toEqual(['Said or posted by: Desk Writer', 'Date: 2024-05-01']);
  };

  await start('bridge');
  await remove(card, 'speaker');
  await expect.poll(told).toEqual(['Date: 2024-05-01']);
  await expect(card).not.toContainText('Said by');
  await remove(card, 'date');
  await expect(card).toContainText('No speaker or date was used.');
  await expect.poll(told).toEqual([]);

  await start('tunnel');
  const popup = await caveat.open('popup.html');
  await remove(popup, 'date');
  await expect.poll(told).toEqual(['Said or posted by: Desk Writer']);
  await expect(popup.getByRole('button', { name: 'Remove the date' })).toHaveCount(0);

  const history = await caveat.open('record.html');
  await history
    .getByRole('button', { name: /tunnel toll/ })
    .first()
    .click();
  await remove(history, 'speaker');
  await expect.poll(told).toEqual([]);
  await expect(history.getByText('No speaker or date was used.')).toBeVisible();
});

test('an article’s date is not given to a claim that it quotes or embeds', async ({
  caveat,
  model,
  visit,
}) => {
  model.script.other = '1, 2, 3, 4';
  const [own, more, quoted, embedded] = ['bridge', 'ferry', 'tunnel', 'road'].map(
    (toll) => `The ${toll} toll in Leeds rose by 40% between 2019 and 2023, to 7 pounds for each car.`,
  );
  await caveat.checkPage(
    await visit(
      `<article><h1>Tolls</h1><p>${own}</p><p>${more}</p><blockquote><p>${quoted}</p></blockquote><div><b>bob</b><p>${embedded}</p></div></article>`,
      { head: HEAD },
    ),
  );
  const dates = async () =>
    Object.fromEntries(
      (await caveat.records()).map(({ input }) => [input.claim, input.page.published ?? '']),
    );
  await expect
    .poll(dates)
    .toEqual({ [own]: '2024-05-01', [more]: '2024-05-01', [quoted]: '', [embedded]: '' });
});

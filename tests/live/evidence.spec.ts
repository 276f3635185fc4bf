import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { readJsonLines } from '../support/cli';
import { startModel } from '../support/scripted-model';

// The model is scripted, and only records its prompts. These measure what reaches a model, and not its accuracy.
const { FM2_FILE, WICE_FILE, WIKIPEDIA_URL, LIMIT = Number.POSITIVE_INFINITY } = process.env;
const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The share of the rows for which `reached` holds of the first prompt that had evidence. */
async function shareReached(rows, options, evidenceOf, reached) {
  const model = await startModel({ gate: '1', explain: 'It holds. | 95', other: 'None' });
  const { createChecker } = await import(pathToFileURL('.output/cli/index.js').href);
  const checker = await createChecker({
    baseUrl: model.baseUrl,
    model: 'm',
    apiKey: '',
    contextWindow: 128_000,
    modelQueries: false,
    ...options,
  });
  let count = 0;
  for (const row of rows) {
    model.requests.length = 0;
    expect((await checker.check(row.claim, { evidence: evidenceOf(row) })).error).toBeNull();
    const block = /<passages>(.*)<\/passages>/s.exec(model.prompts('explain')[0])?.[1] ?? '';
    count += Number(reached(row, block.replace(/^\[\d+\] /gm, '')));
  }
  await model.close();
  console.log(`${count} of ${rows.length}`);
  return count / rows.length;
}

const searched = (rows, reached) =>
  shareReached(rows, { evidence: 'wikipedia', evidenceUrl: WIKIPEDIA_URL }, () => null, reached);
const holdsAll = (block, sentences) =>
  sentences.every((sentence) => letters(block).includes(letters(sentence)));

test('all deciding sentences of Fool Me Twice reach the model', async () => {
  test.skip(
    !FM2_FILE || !WIKIPEDIA_URL,
    'FM2_FILE names claims with `gold` sentences, and WIKIPEDIA_URL serves their articles.',
  );
  const rows = readJsonLines(FM2_FILE).slice(0, Number(LIMIT));
  expect(await searched(rows, ({ gold }, block) => holdsAll(block, gold))).toBeGreaterThanOrEqual(0.9);
});

test('so do those of WiCE, from the cited page', async () => {
  test.skip(
    !WICE_FILE,
    'WICE_FILE names rows with `claim`, `label`, the sentences of the `page`, and `gold` sets of their places.',
  );
  const rows = readJsonLines(WICE_FILE).filter(({ label }) => label === 'supported');
  const reached = ({ gold, page }, block) =>
    gold.some((set) =>
      holdsAll(
        block,
        set.map((at) => page[at]),
      ),
    );
  expect(await shareReached(rows, {}, ({ page }) => page.join('\n\n'), reached)).toBeGreaterThanOrEqual(0.9);
});

test('so do the rows of infoboxes and tables', async () => {
  test.skip(!WIKIPEDIA_URL, 'WIKIPEDIA_URL serves the articles on New Zealand and Mozilla.');
  const reached = ({ row }, block) =>
    block.split('\n').some((line) => row.every((words) => line.includes(words)));
  expect(await searched(readJsonLines('tests/cases/wikipedia-tables.jsonl'), reached)).toBe(1);
});

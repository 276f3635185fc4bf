import { scratchFile, toJsonLines } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { startSearch } from '../support/search-services';
import { latch } from '../support/server';

const dataset = Array.from({ length: 70 }, (_, id) => ({
  example_id: id,
  statement: `Fact ${id} is ${id % 2 ? 'sound' : 'bogus'}.`,
  label: id % 2 ? 'true' : 'false',
  possibility_label: 'p',
}));

async function openTest(caveat) {
  const options = await caveat.open('options.html');
  await options.getByRole('heading', { name: 'Test this model' }).click();
  return options;
}

async function details(caveat, page, claim) {
  const card = await caveat.menu(page, claim);
  await expect(card).toContainText(`${claim}`);
  await card.getByText('Details and what was sent').click();
  return card;
}

test('a test can be stopped and resumed, and the card then gives its record', { tag: '@slow' }, async ({
  caveat,
  model,
  visit,
}) => {
  await expect(await details(caveat, await visit(), 'Bats are blind.')).toContainText(
    'This model is untested',
  );
  model.requests.length = 0;
  await caveat.context.route('https://raw.githubusercontent.com/**', (route) =>
    route.fulfill({ body: toJsonLines(dataset) }),
  );
  const explained = new Set();
  let held = latch();
  model.script = {
    other: 'Unsure.',
    gate: ({ claim }) => (claim.includes('sound') ? '1' : '0'),
    explain({ claim }) {
      if (held && explained.size >= 10) return [held];
      expect(explained.has(claim)).toBe(false);
      explained.add(claim);
      return claim.includes('sound') ? 'So. | 95' : 'Hm. | 70';
    },
  };
  let options = await openTest(caveat);
  await expect(
    options.getByText(/120 claims will use about [\d,]+ tokens. That takes roughly \d+ minutes/),
  ).toBeVisible();
  expect(model.requests).toEqual([]);
  await options.getByRole('button', { name: 'Start the test' }).click();
  await expect(options.getByText('10 of 70 claims')).toBeVisible();
  await options.getByRole('button', { name: 'Stop' }).dblclick();
  await expect(options.getByRole('button', { name: 'Resume' })).toBeVisible();
  await options.close();

  held = null;
  options = await openTest(caveat);
  await options.getByRole('button', { name: 'Resume' }).click();
  await expect(options.getByText('answered 50% of 70 test claims and was right on 100%')).toBeVisible();
  await expect(options.getByText('This test is in use')).toBeVisible();
  await options.getByRole('link', { name: 'Full reports and error rates' }).click();
  await options.getByText('The full report').click();
  await expect(options.getByRole('row', { name: /^Binary Uncertainty-Enabled 100.0 100.0/ })).toBeVisible();
  await expect(options.getByRole('row', { name: /^Explain-then-Score 100.0 50.0/ })).toBeVisible();
  await expect(options.getByRole('img', { name: /^Reliability/ })).toBeVisible();

  await expect(options.getByRole('radio', { name: /1 time in 20.*About \d+ more claims/ })).toBeDisabled();
  await options.getByRole('radio', { name: /1 time in 5 It would answer about 100%/ }).click();
  await expect(options.getByRole('radio', { name: /1 time in 5/ })).toBeChecked();
  const page = await visit();
  await expect(await caveat.menu(page, 'One is bogus.')).toContainText(
    /Likely false.*at most 1 time in 5.*claims like those tested/,
  );
  await options.getByRole('radio', { name: /No set rate/ }).click();
  await expect(options.getByRole('radio', { name: /No set rate/ })).toBeChecked();
  await expect(await details(caveat, page, 'Two is bogus.')).toContainText(/disagree.*answered 50% of 70/);

  await caveat.store('settings', { band: { low: 10, high: 90 } });
  await expect(await details(caveat, page, 'Three is bogus.')).toContainText('untested');
  explained.clear();
  await options.close();
  options = await openTest(caveat);
  await expect(options.getByText('Not in use. The unsure band was 40 to 60.')).toBeVisible();
  await options.getByRole('button', { name: 'Start the test' }).click();
  await expect(options.getByRole('heading', { name: /^LIAR-New · .* · from memory/ })).toHaveCount(2);
  await expect(options.getByText(/This model answered 50% of 70/)).toHaveCount(2);
});

test('a model that always says false gets a warning on its verdicts, until the prompts change', async ({
  caveat,
  visit,
}) => {
  const options = await openTest(caveat);
  const choose = async (csv) => {
    const chooser = options.waitForEvent('filechooser');
    await options.getByRole('button', { name: 'Use my own file' }).click();
    await (await chooser).setFiles({ name: 'own.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  };
  await choose(Buffer.from('claim;label\nCaf\xe9s close.;WAAR', 'latin1'));
  await options.getByRole('button', { name: /^windows-1252 Cafés close/ }).click();
  await options.getByLabel('WAAR').selectOption('true');
  await options.getByRole('button', { name: 'Use these meanings' }).click();
  await expect(options.getByText(/^1 claims? will use/)).toBeVisible();
  await choose(
    `claim;label\n${Array.from({ length: 40 }, (_, at) => `Fact ${at} holds.;${at < 6}`).join('\n')}`,
  );
  await options.getByRole('button', { name: 'Start the test' }).click();
  await expect(options.getByText(/showed no skill.*was right on 85%/)).toBeVisible();
  await choose('claim;label\nOwls hunt.;true\nBats are blind.;false');
  await options.getByRole('button', { name: 'Start the test' }).click();
  await expect(options.getByText(/too small to tell/)).toBeVisible();
  await expect(options.getByText('Not in use. Another test tells more.')).toBeVisible();
  const page = await visit();
  await expect(await caveat.check(page)).toContainText(
    /Likely false.*did not clearly beat always giving the same answer/,
  );

  await caveat.store('settings', { prompts: { gate: '0.5? {statement}' } });
  await expect(await details(caveat, page, 'Bats are blind.')).toContainText('untested');
  await expect((await openTest(caveat)).getByText('Not in use. The prompts have changed since.')).toHaveCount(
    2,
  );
});

test('a test uses the region and the search that a check would, and leaves fact-checkers out', async ({
  caveat,
  model,
}) => {
  const text = 'The fact is bogus, the survey found.';
  const search = await startSearch([
    { title: 'Survey', url: 'https://survey.example/', text },
    { title: 'Rated', url: 'https://www.snopes.com/fact', text: 'This fact is bogus, we rule.' },
  ]);
  await caveat.store('settings', {
    region: 'Ireland',
    searchMode: 'always',
    sources: ['searxng'],
    searxngUrl: search.origin,
  });
  const options = await openTest(caveat);
  await options.getByRole('button', { name: 'Use my own file' }).waitFor();
  await options
    .locator('input[accept*=".tsv"]')
    .setInputFiles(scratchFile('rows.jsonl', toJsonLines(dataset.slice(0, 1))));
  await expect(options.getByText('also go to your search sources')).toBeVisible();
  await options.getByRole('button', { name: 'Start the test' }).click();
  await expect(options.getByText('of 1 test claims')).toBeVisible();
  expect(model.prompts('explain')).toEqual([expect.stringMatching(/the survey found.*about Ireland/s)]);
  expect(model.prompts('explain')[0]).not.toContain('we rule');
  await search.close();
});

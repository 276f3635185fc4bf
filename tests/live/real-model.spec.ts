import { writeFileSync } from 'node:fs';
import { cardOf, Extension, select } from '../support/browser';
import { caveat, scratchFile } from '../support/cli';
import { hasDesktop, screenPoint, startDesktop } from '../support/desktop';
import { expect } from '../support/fixtures';
import { article } from '../support/site';
import { test } from './real-model';

const CLAIMS = [
  'Marie Curie won two Nobel Prizes.',
  'The Moon is larger than the Earth.',
  'He voted against it twice.',
];

// A small model is often wrong, so these ask for a finished, readable check and not for the right verdict.
test('highlight, right-click, and read a real model’s answer', async ({ real, site }) => {
  const desktop = hasDesktop ? await startDesktop() : null;
  const extension = await Extension.launch(desktop?.launchOptions);
  const { protocol, hostname } = new URL(real.baseUrl);
  await extension.grant(`${protocol}//${hostname}/*`, ...(desktop ? [] : ['news.localhost']));
  await extension.configure(real.baseUrl, real);
  const page = await extension.open(site.add(article(`<p id="claim">${CLAIMS[1]}</p>`)));
  const text = await select(page);
  if (desktop) await desktop.chooseInMenu(await screenPoint(page.locator('#claim')), 'Up', 'Up', 'Return');
  else await extension.menu(page, text);

  const view = cardOf(page).locator('article');
  await expect(view).toHaveAttribute('data-outcome', /true|false|abstain|error/);
  console.log(await view.textContent());
  await view.getByText('Details and what was sent').click();
  await expect(view).toContainText(new RegExp(`${real.model} · [\\d,]+ tokens`));
  expect(await view.getAttribute('data-outcome')).not.toBe('error');
  await extension.close();
  desktop?.close();
});

test('the command line checks a file', async ({ real }) => {
  const file = process.env.CLAIMS_FILE ?? scratchFile('claims.txt', CLAIMS.join('\n'));
  const flags = [
    '--provider',
    real.provider,
    '--base-url',
    real.baseUrl,
    '--model',
    real.model,
    '--concurrency',
    '1',
  ];
  const run = await caveat(['check', '--file', file, '--json', '--raw', ...flags], {
    env: { CAVEAT_API_KEY: real.key },
  });
  writeFileSync('.output/live-replies.jsonl', run.stdout);
  const counts = {};
  for (const { outcome, abstainReason } of run.lines())
    counts[abstainReason ?? outcome] = (counts[abstainReason ?? outcome] ?? 0) + 1;
  console.log(real.model, counts, 'Raw replies: .output/live-replies.jsonl');
  expect(run.code).toBe(0);
  expect(
    run.lines().some(({ gate, score, explanation }) => gate !== null && score !== null && explanation),
  ).toBe(true);
});

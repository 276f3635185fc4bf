import { readFileSync } from 'node:fs';
import { send } from '../support/browser';
import { test as base, closing, expect } from '../support/fixtures';
import { routeSearches, startSearch } from '../support/search-services';

const CLAIM = 'Barn owls hunt mice at night.';
const test = base.extend({ services: closing(startSearch) });

test('sites are listed in the settings and from a card, and a blocked one stays away', {
  tag: '@slow',
}, async ({ caveat, model, services, visit }) => {
  services.documents = [
    {
      title: 'Tall tales',
      url: 'https://news.tales.example/a',
      text: 'Barn owls hunt mice at night by laser.',
    },
    { title: 'Birds', url: 'https://birds.example/owls', text: 'At dusk, barn owls go out to hunt mice.' },
  ];
  Object.assign(model.script, { gate: '1', explain: 'So it says [1 supports]. | 90' });
  await caveat.store('settings', { searchMode: 'always' });
  await routeSearches(caveat.context, services);
  const options = await caveat.open('options.html#sites');
  const listed = (name) => options.getByRole('list', { name }).getByRole('listitem');
  const field = options.getByRole('textbox', { name: 'Blocked sites' });
  await field.fill('https://www.Bücher.de/neu, oops\nspam.localhost');
  await field.press('Enter');
  await expect(listed('Blocked sites')).toHaveText(['bücher.de', 'spam.localhost']);
  await expect(options.getByRole('alert')).toContainText('Not a site: oops.');
  await expect(field).toHaveValue('oops');

  const page = await visit();
  const card = await caveat.menu(page, CLAIM);
  const sources = card.getByRole('list', { name: 'Sources' });
  const press = (name) => card.getByRole('button', { name }).click();
  await press('Prefer or block news.tales.example');
  await press('Prefer this site');
  await expect(listed('Preferred sites')).toHaveText(['tales.example']);

  model.requests.length = 0;
  await press('Block it and check again');
  await expect(card).toContainText('You blocked tales.example.');
  await expect(sources).toContainText('Birds');
  expect(JSON.stringify(model.requests)).not.toContain('laser');
  await expect(listed('Blocked sites')).toContainText(['tales.example']);
  await expect(listed('Preferred sites')).toHaveCount(0);

  await press('Undo this step');
  await expect(sources).toContainText('Tall tales');
  await expect(listed('Preferred sites')).toHaveText(['tales.example']);

  await send(card, 'http://spam.localhost/a');
  await expect(card.getByRole('alert')).toContainText('spam.localhost is on your list of blocked sites');

  // Neither a question about the earlier check nor its reuse may bring the site back.
  await field.fill('news.tales.example');
  await field.press('Enter');
  await expect(listed('Blocked sites')).toHaveCount(3);
  await send(card, 'Why?');
  await expect(card).toContainText('which is now blocked');
  await caveat.menu(page, CLAIM);
  await expect(sources).toContainText('Birds');

  await options.getByRole('heading', { name: 'Export and import' }).click();
  const download = options.waitForEvent('download');
  await options.getByRole('button', { name: 'Export settings' }).click();
  const buffer = readFileSync(await (await download).path());
  await options.getByRole('button', { name: 'Remove bücher.de' }).click();
  await expect(listed('Blocked sites')).toHaveCount(2);
  const chooser = options.waitForEvent('filechooser');
  await options.getByRole('button', { name: 'Import settings' }).click();
  await (await chooser).setFiles({ name: 'settings.json', mimeType: 'application/json', buffer });
  await expect(options.getByRole('checkbox', { name: 'Blocked sites' })).toBeChecked();
  await options.getByRole('button', { name: 'Make these changes' }).click();
  await expect(listed('Blocked sites')).toContainText(['bücher.de']);
});

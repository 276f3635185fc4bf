import { EXTENSION } from '../support/browser';
import { expect, install, test } from '../support/fixtures';
import { patchedCopy } from '../support/hub';
import { startSearch, WALL } from '../support/search-services';
import { article } from '../support/site';

// A word that only that library's code holds.
const LIBRARIES = { tagger: 'PhrasalVerb', domains: 'isIcann' };

// Each request to the model names the libraries whose scripts the worker has read.
const REPORT = `{
  const send = fetch;
  self.fetch = (url, init) => {
    init?.headers?.set?.('x-read', Object.keys(self.read ?? {}).sort().join());
    return send(url, init);
  };
}`;

function reporting(code) {
  const held = Object.keys(LIBRARIES).filter((name) => code.includes(LIBRARIES[name]));
  const notes = held.map((name) => `(self.read ??= {}).${name} = true;`).join('');
  return notes + (code.includes('onCommand.addListener') ? REPORT : '') + code;
}

test('a new worker sends the gate before it reads the tagger or the list of domains', async ({
  model,
  site,
}) => {
  model.script = { other: 'None', gate: '0', explain: 'Too narrow [2 contradicts]. | 3' };
  const search = await startSearch([WALL]);
  const caveat = await install({ extension: patchedCopy(EXTENSION, reporting) });
  await caveat.store('settings', {
    provider: 'custom',
    connections: { custom: { baseUrl: model.baseUrl, model: 'scripted-small' } },
    searchMode: 'always',
    sources: ['searxng'],
    searxngUrl: search.origin,
  });
  await caveat.check(await caveat.open(site.add(article())));
  await expect.poll(() => caveat.outcomes()).toEqual(['false']);

  const popup = await caveat.open('popup.html');
  await caveat.stopWorker(popup);
  model.requests.length = 0;
  await popup.getByRole('button', { name: 'Check again' }).click();
  await expect.poll(() => caveat.outcomes()).toEqual(['false', 'false']);
  expect(model.requests[0].prompt).toBe(model.prompts('gate')[0]);
  expect(model.requests[0].headers['x-read']).toBe('');
  expect(await caveat.worker.evaluate(() => self.read)).toEqual({ tagger: true, domains: true });
  await Promise.all([caveat.close(), search.close()]);
});

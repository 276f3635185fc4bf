import { testAlone } from '../support/fixtures';
import { oldRecord } from '../support/records';
import { seedHistory } from '../support/seed-history';
import { medianOf, report, timed } from './measure';

const TOPICS = ['budget', 'vaccine', 'border', 'harvest', 'election', 'rainfall', 'tariff'];
const explanation = 'The published figures say otherwise. '.repeat(12);
// In the oldest format, which is upgraded as it is read.
const records = (from, to) =>
  Array.from({ length: to - from }, (_, offset) => {
    const at = from + offset;
    const claim = `The ${TOPICS[at % 7]} report from town${at % 997} counted case${at}x.`;
    return oldRecord(
      claim,
      { explanation, outcome: at % 3 ? 'false' : 'true' },
      { model: `model-${at % 4}`, page: { url: `https://site${at % 300}.example/`, title: 'News' } },
    );
  });

async function timeOpening(caveat) {
  const page = await caveat.context.newPage();
  await page.addInitScript(() => {
    window.usable = new Promise((resolve) => {
      new MutationObserver(
        () => document.querySelector('li') && document.querySelector('article') && resolve(performance.now()),
      ).observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto(caveat.url('popup.html'));
  const time = await page.evaluate(() => window.usable);
  await page.close();
  return time;
}

async function timeSearch(page, text) {
  await page.getByLabel('Search history').fill('zzz');
  await page.getByText('No check matches').waitFor();
  await page.evaluate(() => {
    window.found = new Promise((resolve) => {
      const onInput = () => {
        const start = performance.now();
        new MutationObserver(
          () => document.querySelector('li') && resolve(performance.now() - start),
        ).observe(document, { childList: true, subtree: true });
      };
      addEventListener('input', onInput, { once: true, capture: true });
    });
  });
  await page.getByLabel('Search history').fill(text);
  return page.evaluate(() => window.found);
}

testAlone('with 50,000 checks', async ({ caveat }) => {
  await (await caveat.options()).goto('about:blank');
  await seedHistory(caveat, records(0, 50));
  const few = await medianOf(7, () => timeOpening(caveat));
  await seedHistory(caveat, records(50, 50_000));
  const many = await medianOf(7, () => timeOpening(caveat));
  report('Popup usable with 50 checks', few, { unit: 'ms' });
  report('Popup usable, 50,000 ÷ 50 checks', many / few, { atMost: 1.5 });
  const popup = await caveat.open('popup.html');
  for (const [kind, text] of [
    ['a word in every check', 'report'],
    ['a word in the oldest only', 'case0x'],
    ['a common and a rare word', 'vaccine town512'],
  ]) {
    report(`Search for ${kind}`, await medianOf(5, () => timeSearch(popup, text)), {
      atMost: 150,
      unit: 'ms',
    });
  }

  const page = await caveat.open('record.html');
  await page.getByRole('listitem').first().waitFor();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
  });
  for (const [label, value] of [
    ['model', 'model-2'],
    ['outcome', 'true'],
    ['site', 'site6.example'],
  ]) {
    await page
      .getByLabel(`Filter by ${label}`)
      .locator(`option[value="${value}"]`)
      .waitFor({ state: 'attached' });
    const taken = await page.getByLabel(`Filter by ${label}`).evaluate((select, value) => {
      const start = performance.now();
      Object.assign(select, { value }).dispatchEvent(new Event('change', { bubbles: true }));
      return new Promise((resolve) =>
        new MutationObserver(() => resolve(performance.now() - start)).observe(document.querySelector('ul'), {
          childList: true,
        }),
      );
    }, value);
    report(`Full history: also filtering by ${label}`, taken, { atMost: 300, unit: 'ms' });
  }
  await page.getByText('Totals for the month').click();
  await page.getByText('50,000 checks').waitFor();
  report('Full history: the longest pause, with totals', await page.evaluate(() => window.longest), {
    atMost: 200,
    unit: 'ms',
  });
});

testAlone('gathering an earlier release’s checks into threads', async ({ caveat }) => {
  async function timeUpgrade(count) {
    const page = await caveat.pageAt('manifest.json');
    await page.evaluate(
      async (all) => {
        const ended = (request, event = 'onsuccess') =>
          new Promise((resolve) => Object.assign(request, { [event]: resolve }));
        await ended(indexedDB.deleteDatabase('caveat-history'));
        const opening = indexedDB.open('caveat-history', 2);
        opening.onupgradeneeded = () => {
          const checks = opening.result.createObjectStore('checks', { keyPath: 'id' });
          for (const record of JSON.parse(all)) checks.put(record);
          opening.result.createObjectStore('entries', { keyPath: 'id' }).createIndex('previous', 'previous');
          for (const name of ['reviews', 'requests']) opening.result.createObjectStore(name);
        };
        await ended(opening);
        opening.result.close();
      },
      JSON.stringify(records(0, count)),
    );
    return timed(() => page.evaluate(() => chrome.runtime.sendMessage({ name: 'latest', body: {} })));
  }
  const [few, many] = [await timeUpgrade(5_000), await timeUpgrade(50_000)];
  report('The one upgrade of 50,000 checks', many, { unit: 'ms' });
  report('The same ÷ of 5,000', many / few, { atMost: 15 });
});

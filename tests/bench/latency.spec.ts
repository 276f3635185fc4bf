import { setTimeout as wait } from 'node:timers/promises';
import { cardOf, Extension, select } from '../support/browser';
import { hasDesktop, startDesktop } from '../support/desktop';
import { expect, test } from '../support/fixtures';
import { startSearch, WALL } from '../support/search-services';
import { article } from '../support/site';
import { median, medianOf, PACED_SCRIPT, report } from './measure';

/** Runs in the card's frame, and tells the page when each thing is first painted. */
function reportPaints() {
  if (location.pathname !== '/card-frame.html') return;
  let last = '';
  // Polling each frame would take processor time from what is measured.
  new MutationObserver(() => {
    const text = document.body?.textContent ?? '';
    const shown = [
      /The tower is \d+ metres tall\./.exec(text)?.[0],
      text.includes('Early reading'),
      text.includes('Likely false'),
    ];
    if (String(shown) === last) return;
    last = String(shown);
    requestAnimationFrame(() =>
      parent.postMessage([performance.timeOrigin + performance.now(), ...shown], '*'),
    );
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

function watchCard(page, claim) {
  return page.evaluate((claim) => {
    const now = () => performance.timeOrigin + performance.now();
    window.seen = {};
    addEventListener('keydown', () => Object.assign(seen, { pressed: now() }), { once: true });
    window.onmessage = ({ data: [at, shown, early, verdict] }) => {
      if (shown === claim)
        seen = { claim: at, ...(early && { early: at }), ...(verdict && { verdict: at }), ...seen };
    };
    addEventListener('beforetoggle', () => requestAnimationFrame(() => (seen = { card: now(), ...seen })), {
      capture: true,
      once: true,
    });
  }, claim);
}

const cancel = (page) => cardOf(page).getByRole('button', { name: 'Cancel' }).click();
async function close(page) {
  await page.keyboard.press('Escape');
  await expect(page.locator('caveat-card')).toBeHidden();
}

const seenIn = (page, mark) =>
  page.evaluate(async (mark) => {
    while (!seen[mark]) await new Promise((resolve) => setTimeout(resolve, 200));
    return seen;
  }, mark);

async function timeMenuClick(caveat, page, claim, until) {
  await watchCard(page, claim);
  await wait(300);
  const start = await caveat.worker.evaluate(async (selectionText) => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    const now = performance.timeOrigin + performance.now();
    chrome.contextMenus.onClicked.dispatch({ menuItemId: 'check-selection', selectionText }, tab);
    return now;
  }, claim);
  return Object.fromEntries(
    Object.entries(await seenIn(page, until)).map(([name, at]) => [name, at - start]),
  );
}

const bareFetch = (caveat, model, content) =>
  caveat.worker.evaluate(
    async ([url, content]) => {
      const start = performance.now();
      await (await fetch(url, { method: 'POST', body: JSON.stringify({ messages: [{ content }] }) })).text();
      return performance.now() - start;
    },
    [`${model.baseUrl}/chat/completions`, content],
  );

const claimNumber = (round) => `The tower is ${round + 1} metres tall.`;

test('from the menu click', async ({ caveat, model, visit }) => {
  model.script = PACED_SCRIPT;
  await caveat.context.addInitScript(reportPaints);
  const gate = await medianOf(7, () => bareFetch(caveat, model, '0.5'));
  const explanation = await medianOf(3, () => bareFetch(caveat, model, '|'));
  const [first, later, repeated] = [[], [], []];
  for (let round = 0; round < 7; round++) {
    const page = await visit();
    await select(page);
    first.push(await timeMenuClick(caveat, page, claimNumber(round), 'early'));
    await cancel(page);
    await close(page);
    later.push(await timeMenuClick(caveat, page, claimNumber(round + 100), 'verdict'));
    await close(page);
    const sent = model.requests.length;
    repeated.push(await timeMenuClick(caveat, page, claimNumber(round + 100), 'verdict'));
    expect(model.requests).toHaveLength(sent);
    await page.close();
  }
  const of = (runs, mark) => median(runs.map((run) => run[mark]));
  report('Bare gate request', gate, { unit: 'ms' });
  report('Bare explanation request', explanation, { unit: 'ms' });
  report('Early reading ÷ bare gate, warm', of(later, 'early') / gate, { atMost: 1.12 });
  report('Early reading ÷ bare gate, first check in a page', of(first, 'early') / gate, { atMost: 1.15 });
  report('Verdict ÷ bare explanation', of(later, 'verdict') / explanation, { atMost: 1.02 });
  report('Shell visible, once injected', of(later, 'card'), { atMost: 25, unit: 'ms' });
  report('Shell visible, the first time', of(first, 'card'), { atMost: 70, unit: 'ms' });
  report('The claim in the card’s frame', of(later, 'claim'), { unit: 'ms' });
  report('A repeated claim', of(repeated, 'verdict'), { atMost: 50, unit: 'ms' });
});

test('with searching always on', async ({ caveat, model, visit }) => {
  model.script = PACED_SCRIPT;
  await caveat.context.addInitScript(reportPaints);
  const search = await startSearch([WALL]);
  await caveat.store('settings', { searchMode: 'always', sources: ['searxng'], searxngUrl: search.origin });
  const gate = await medianOf(7, () => bareFetch(caveat, model, '0.5'));
  const page = await visit();
  const early = await medianOf(7, async (round) => {
    const seen = await timeMenuClick(caveat, page, claimNumber(round), 'early');
    await cancel(page);
    return seen.early;
  });
  report('Early reading ÷ bare gate, while searching', early / gate, { atMost: 1.15 });
  await search.close();
});

// Only a real event can wake a stopped worker, so this one presses the shortcut.
test('with a cold worker', async ({ model, site }) => {
  test.skip(!hasDesktop, 'Needs Xvfb and xdotool.');
  model.script = PACED_SCRIPT;
  const desktop = await startDesktop();
  const caveat = await Extension.launch(desktop.launchOptions);
  await caveat.context.addInitScript(reportPaints);
  await caveat.grant('127.0.0.1');
  // An open page of the extension would wake the worker.
  await (await caveat.welcome()).close();
  await (await caveat.configure(model.baseUrl)).goto(site.add(article()));
  const gate = await medianOf(7, () => bareFetch(caveat, model, '0.5'));
  async function timeShortcut(round) {
    const page = await caveat.open(site.add(article(`<p id="claim">${claimNumber(round)}</p>`)));
    await desktop.xdotool('mousemove', 600, 600, 'click', 1, 'sleep', 0.3);
    await select(page);
    await caveat.stopWorker(page);
    await watchCard(page, claimNumber(round));
    const session = await caveat.context.newCDPSession(page);
    let status = '';
    session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      status = versions.at(-1)?.runningStatus ?? status;
    });
    await session.send('ServiceWorker.enable');
    await wait(1_000);
    expect(status).toBe('stopped');
    await session.detach();
    await desktop.xdotool('key', '--delay', 0, 'alt+shift+k');
    const seen = await seenIn(page, 'early');
    await cancel(page);
    await page.close();
    return seen.early - seen.pressed;
  }
  report('Early reading ÷ bare gate, cold worker and new page', (await medianOf(5, timeShortcut)) / gate, {
    atMost: 1.8,
  });
  // An idle page keeps the extension's process alive, which leaves only the worker to start.
  await caveat.open('manifest.json');
  report('The same, with the extension’s process running', (await medianOf(5, timeShortcut)) / gate, {
    atMost: 1.45,
  });
  await caveat.close();
  desktop.close();
});

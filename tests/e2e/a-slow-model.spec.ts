// Named to sort first, so that its wait overlaps the other tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { findChromium } from '../../cli/dev/chromium.mjs';
import { browserFlags, Extension } from '../support/browser';
import { hasDesktop, startDesktop } from '../support/desktop';
import { expect, testAlone } from '../support/fixtures';
import { serve } from '../support/server';
import { article, CLAIM } from '../support/site';

testAlone(
  'a reply that takes two minutes arrives, with no debugger attached',
  async ({ caveat, model, site }) => {
    testAlone.skip(!hasDesktop, 'Needs Xvfb and xdotool.');
    testAlone.setTimeout(300_000);
    // The server is silent, and the gate is too, so nothing but the keep-alive holds the worker.
    let [seen, heightWhileWaiting] = [null, null];
    model.script.all = async () => {
      await wait(120_000);
      heightWhileWaiting ??= seen.height;
    };
    await caveat.close();

    // A debugger would keep the worker alive, so the page reports what it sees by itself.
    const witness = await serve(({ body }, response) => {
      seen = body;
      response.end();
    });
    const report = `<script>
    getSelection().selectAllChildren(claim);
    setInterval(() => fetch('${witness.origin}', { method: 'POST', mode: 'no-cors', body: JSON.stringify({
      height: document.querySelector('caveat-card')?.offsetHeight,
    }) }), 500);
  </script>`;
    const desktop = await startDesktop();
    const flags = [
      `--user-data-dir=${caveat.profile}`,
      '--no-first-run',
      '--password-store=basic',
      '--hide-crash-restore-bubble',
      '--disable-background-networking',
      '--force-prefers-reduced-motion',
      ...browserFlags(),
    ];
    if (process.getuid?.() === 0) flags.push('--no-sandbox');
    const url = site.add(article(`<p id="claim">${CLAIM}</p>${report}`));
    const browser = spawn(findChromium(), [...flags, ...desktop.launchOptions.args], {
      env: desktop.env,
      stdio: 'ignore',
    });
    try {
      // With no debugger there is no word of when the browser is ready, and its welcome page may come in front.
      await expect(async () => {
        if (seen?.height || model.requests.length > 0) return;
        seen = null;
        await desktop.xdotool(
          'mousemove',
          600,
          600,
          'click',
          1,
          'key',
          'ctrl+l',
          'sleep',
          0.3,
          'type',
          `${url}\n`,
        );
        await expect.poll(() => seen, { timeout: 6_000 }).toBeTruthy();
        await desktop.xdotool('key', 'alt+shift+k');
        // A card shows that the shortcut was heard, and must not be pressed again.
        await expect.poll(() => seen.height, { timeout: 10_000 }).toBeTruthy();
      }).toPass({ timeout: 90_000 });
      await expect
        .poll(() => heightWhileWaiting && seen.height > heightWhileWaiting && model.open, {
          timeout: 160_000,
        })
        .toBe(0);
      await wait(3_000);
      expect(model.requests).toHaveLength(2);
    } finally {
      browser.kill();
      await once(browser, 'exit');
      desktop.close();
      await witness.close();
    }
    const reopened = await Extension.launch({ profile: caveat.profile });
    expect(await reopened.outcomes()).toEqual(['false']);
    await reopened.close();
  },
);

import { select } from '../support/browser';
import { expect, test, testAlone } from '../support/fixtures';
import { latch } from '../support/server';
import { article, CLAIM } from '../support/site';

const claims = (model) => model.requests.filter(({ step }) => step === 'gate').map(({ claim }) => claim);

test('no script runs in a page before the user asks', async ({ caveat, visit }) => {
  const page = await visit();
  const session = await caveat.context.newCDPSession(page);
  const scripts = [];
  session.on('Debugger.scriptParsed', ({ url }) => url.startsWith('chrome-extension:') && scripts.push(url));
  await session.send('Debugger.enable');
  expect(scripts).toEqual([]);
  await expect(await caveat.check(page)).toContainText('Likely false');
  expect(scripts).toEqual(['read-selection.js', 'card.js'].map((file) => caveat.url(file)));
});

test('three checks in a row make one card and one pair of requests each', async ({
  caveat,
  model,
  visit,
}) => {
  const page = await visit();
  for (const metal of ['Gold', 'Iron', 'Lead']) {
    await expect(await caveat.menu(page, `${metal} floats on water.`)).toContainText(
      new RegExp(`${metal}.*Likely false`),
    );
  }
  await expect(page.locator('caveat-card')).toHaveCount(1);
  expect(model.requests).toHaveLength(6);
});

test('a selection in a same-origin frame gets a card beside it', async ({ caveat, model, site, visit }) => {
  const page = await visit(`<iframe style="margin:200px" src="${site.add(article())}"></iframe>`);
  await select(page.frameLocator('body > iframe'));
  const card = await caveat.shortcut(page);
  await expect(card).toContainText('Likely false');
  expect(claims(model)).toEqual([CLAIM]);
  const { x, y } = await card.boundingBox();
  expect([x > 200 && x < 240, y > 220 && y < 300]).toEqual([true, true]);
});

test('a selection in a cross-origin frame gets a card in the top frame', async ({
  caveat,
  model,
  site,
  visit,
}) => {
  const frameUrl = site.add(article(), { host: 'embed.localhost' });
  const page = await visit(`<iframe src="${frameUrl}"></iframe>`);
  await page.frameLocator('body > iframe').locator('#claim').click({ clickCount: 3 });
  await expect(await caveat.shortcut(page)).toContainText('Right-click the highlighted text');
  await expect(await caveat.menu(page, CLAIM, { frameId: 7, frameUrl })).toContainText('Likely false');
  expect(claims(model)).toEqual([CLAIM]);
});

for (const mode of ['open', 'closed']) {
  test(`a selection in a shadow root that is ${mode}`, async ({ caveat, model, visit }) => {
    const page = await visit(
      `<div style="margin:200px"><template shadowrootmode="${mode}">${CLAIM}</template></div>`,
    );
    await page.locator('body > div').click({ clickCount: 3, position: { x: 20, y: 8 } });
    const card = await caveat.shortcut(page);
    await expect(card).toContainText('Likely false');
    expect(claims(model)).toEqual([CLAIM]);
    expect((await card.boundingBox()).x).toBeCloseTo(208, -1);
  });
}

test('the shortcut reads a textarea or an input, and never a password', async ({ caveat, model, visit }) => {
  const page = await visit(
    '<input type="password" value="hunter2 secret"><input id="line" value="No: Bats are blind."><textarea>No: Owls are deaf.</textarea>',
  );
  await page.locator('[type=password]').selectText();
  await expect(await caveat.shortcut(page)).toContainText('never reads a password');
  await expect(await caveat.menu(page, '••••••••', { editable: true })).toContainText(
    'never reads a password',
  );
  for (const field of ['#line', 'body > textarea']) {
    await page.locator(field).evaluate((input) => {
      input.focus();
      input.setSelectionRange(4, 99);
    });
    await expect(await caveat.shortcut(page)).toContainText(
      field === '#line' ? /Bats.*Likely/ : /Owls.*Likely/,
    );
  }
  expect(claims(model)).toEqual(['Bats are blind.', 'Owls are deaf.']);
});

test('a selection in the PDF viewer, with a tab id of -1', async ({ caveat, site }) => {
  const pdf = `%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]>>endobj\ntrailer<</Root 1 0 R>>`;
  const page = await caveat.open(site.add(pdf, { headers: { 'content-type': 'application/pdf' } }));
  const card = await caveat.menu(page, CLAIM, { frameId: 9 }, { id: -1, windowId: -1 });
  await expect(card).toContainText('Likely false');
  await expect(card).toBeInViewport();
});

test('on a page that allows no injection, the result opens in the popup', async ({ caveat }) => {
  const observer = await caveat.open('manifest.json');
  await caveat.menu(await caveat.open('chrome://version'), CLAIM);
  await expect.poll(() => caveat.popupText(observer)).toMatch(/Great Wall[\s\S]*Likely false/);
});

test('there, the shortcut says that it cannot read the page', async ({ caveat }) => {
  const observer = await caveat.open('manifest.json');
  await caveat.shortcut(await caveat.open('chrome://version'));
  await expect.poll(() => caveat.popupText(observer)).toContain('cannot read this page');
});

test('the card looks the same under hostile styles, a strict CSP and Trusted Types', async ({
  caveat,
  model,
  site,
  visit,
}) => {
  const styles = site.add(
    `html{font-size:10px;direction:rtl} *,[popover],::backdrop{color:red!important;font:italic 30px/3 cursive!important;letter-spacing:4px!important;
     margin:9px!important;border:3px solid!important;background:lime!important;text-transform:uppercase!important;--spacing:40px;--tw-shadow:none}
     :not(:defined){display:none!important} html{transform:translateX(1px)}`,
    { headers: { 'content-type': 'text/css' } },
  );
  const looks = [];
  const hostile = {
    head: `<link rel="stylesheet" href="${styles}">`,
    headers: {
      'content-security-policy': "default-src 'none'; style-src 'self'; require-trusted-types-for 'script'",
    },
  };
  for (const options of [{}, hostile]) {
    const page = await visit(undefined, options);
    const card = await caveat.menu(page, CLAIM);
    await expect(card).toContainText('Likely false');
    const rest = latch();
    model.script.explain = [rest, 'It is too narrow. | 5'];
    await card.getByRole('button', { name: 'Check again' }).click();
    await expect(card.getByRole('button', { name: 'Cancel' })).toBeVisible();
    rest.open();
    await expect(card).toContainText('Likely false');
    await expect(card).not.toContainText('Nothing was sent');
    await expect(card.getByRole('button', { name: 'Copy', exact: true })).toBeVisible();
    await expect(page.locator('caveat-card div')).toHaveCSS('box-shadow', /36px/);
    looks.push(
      await card.locator('header, blockquote, [role=status] p').evaluateAll((elements) =>
        elements.map((element) => {
          const { font, color, border, boxShadow, letterSpacing, textTransform, width, height } =
            getComputedStyle(element);
          return { font, color, border, boxShadow, letterSpacing, textTransform, width, height };
        }),
      ),
    );
  }
  expect(looks[1]).toEqual(looks[0]);
});

test('over a modal dialog, the card is on top and usable', async ({ caveat, model, visit }) => {
  const page = await visit(`<dialog style="overflow:hidden"><p id="claim">${CLAIM}</p></dialog>`);
  await page.locator('dialog').evaluate((dialog) => dialog.showModal());
  const card = await caveat.check(page);
  await card.getByRole('button', { name: 'Check again' }).click();
  await expect.poll(() => model.requests.length).toBe(4);
  await page.keyboard.press('Escape');
  await expect(page.locator('caveat-card')).toBeHidden();
  await expect(page.locator('dialog')).toBeVisible();

  await expect(await caveat.check(page)).toContainText('Likely false');
  await page.locator('dialog').evaluate((dialog) => dialog.close());
  await card.getByRole('button', { name: 'Close' }).click();
  await expect(page.locator('caveat-card')).toBeHidden();
});

test('a closed card is emptied, gives the keyboard back, and serves the next check', async ({
  caveat,
  visit,
}) => {
  const page = await visit();
  await page.evaluate(() => addEventListener('keydown', ({ key }) => (document.title = key)));
  const card = await caveat.check(page);
  await expect(card).toContainText('Likely false');
  const frame = page.frames()[1];
  await frame.evaluate(() => (window.kept = true));
  await card.getByRole('button', { name: 'Close' }).click();
  await expect(frame.locator('body')).not.toContainText('Likely false');
  await page.keyboard.press('j');
  await expect(page).toHaveTitle('j');

  await expect(await caveat.menu(page, 'Bats are blind.')).toContainText(/Bats are blind.*Likely false/);
  await expect(card).toBeFocused();
  await expect(card.getByRole('button', { name: 'Check again' })).toBeInViewport({ ratio: 1 });
  expect(await frame.evaluate(() => window.kept)).toBe(true);
});

test('a right-to-left claim reads right to left', async ({ caveat, visit }) => {
  const card = await caveat.check(await visit('<p id="claim">سور الصين العظيم يُرى من القمر.</p>'));
  await expect(card.locator('blockquote')).toHaveCSS('direction', 'rtl');
  await expect(card.getByRole('status')).toHaveCSS('direction', 'ltr');
});

test('keys pressed in the card do not fire the site’s shortcuts', async ({ caveat, visit }) => {
  const page = await visit();
  await page.evaluate(() => {
    window.heard = [];
    for (const capture of [true, false])
      document.addEventListener('keydown', ({ key }) => heard.push(key), capture);
  });
  const card = await caveat.menu(page, 'He voted twice.');
  await card.getByRole('textbox').click();
  await page.keyboard.type('jk');
  await expect(card.getByRole('textbox')).toHaveValue('jk');
  await page.locator('#claim').click();
  await page.keyboard.type('x');
  expect(await page.evaluate(() => heard)).toEqual(['x', 'x']);
});

testAlone(
  'after the extension updates, the next check works and the old card goes',
  async ({ caveat, visit }) => {
    const page = await visit();
    await expect(await caveat.check(page)).toContainText('Likely false');
    await caveat.onExtensionsPage(() =>
      chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }),
    );
    const restarted = caveat.context.waitForEvent('serviceworker');
    await caveat.onExtensionsPage((id) => chrome.developerPrivate.reload(id), caveat.id);
    caveat.worker = await restarted;
    await caveat.ready();
    const card = await caveat.menu(page, 'Bats are blind.');
    await expect(card).toContainText(/Bats are blind.*Likely false/);
    await expect(page.locator('caveat-card')).toHaveCount(1);
  },
);

test('footnote marks, soft hyphens, zero-width characters and line breaks are left out', async ({
  caveat,
  model,
  visit,
}) => {
  const page = await visit(
    `<p id="claim">The Great<sup><a href="#n1">[1]</a></sup> Wall of Chi&shy;na<sup><a href="#n2">2</a></sup><br>is vis&#8203;ible from the Moon.<sup>13</sup></p>
     <p id="power">Monaco covers 2 km<sup>2</sup> of land.</p><p id="stars">It has 10<sup>11</sup> stars.</p>`,
  );
  await expect(await caveat.check(page)).toContainText('Likely false');
  await select(page);
  await page.keyboard.press('Escape');
  await expect(await caveat.shortcut(page)).toContainText(`${CLAIM}Likely false`);
  await expect(await caveat.check(page, '#power')).toContainText(/Monaco.*Likely false/);
  await expect(await caveat.check(page, '#stars')).toContainText(/stars.*Likely false/);
  expect(claims(model)).toEqual([CLAIM, 'Monaco covers 2 km² of land.', 'It has 10¹¹ stars.']);
});

test('a check finishes into history when the card is closed or the page navigates', async ({
  caveat,
  model,
  site,
  visit,
}) => {
  const rest = latch();
  model.script.explain = ['Well', rest, ', no. | 5'];
  const page = await visit();
  const card = await caveat.check(page);
  await card.getByRole('button', { name: 'Close' }).click();
  await expect(await caveat.menu(page, 'Bats are blind.')).toContainText('Well');
  await page.goto(site.add(article()));
  rest.open();
  await expect.poll(() => caveat.outcomes()).toEqual(['false', 'false']);
  await expect(page.locator('caveat-card')).toHaveCount(0);
});

import { expect, install, test } from '../support/fixtures';
import { checkRecord } from '../support/records';
import { seedHistory } from '../support/seed-history';
import { article } from '../support/site';

for (const { tag, name, welcome, verdict, tokens, date } of [
  {
    tag: 'fr',
    name: 'French',
    welcome: 'Bienvenue dans Caveat',
    verdict: 'Probablement faux',
    tokens: /12\s345 jetons/,
    date: '4 mars 2024',
  },
  {
    tag: 'de',
    name: 'German',
    welcome: 'Willkommen bei Caveat',
    verdict: 'Wahrscheinlich falsch',
    tokens: '12.345 Tokens',
    date: '04.03.2024',
  },
]) {
  test(`a browser in ${name} gets the interface, its dates and its numbers in ${name}`, async ({
    model,
    site,
  }) => {
    const caveat = await install({
      locale: tag,
      env: { ...process.env, LANGUAGE: tag },
      viewport: { width: 360, height: 700 },
    });
    const options = await caveat.welcome();
    test.skip(
      !(await options.evaluate((tag) => chrome.i18n.getMessage('@@ui_locale').startsWith(tag), tag)),
      'Needs Chromium’s language packs.',
    );
    await expect(options.getByRole('heading', { level: 1 })).toHaveText(welcome);
    await expect(options.locator('html')).toHaveAttribute('lang', tag);
    expect(await options.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await caveat.store('settings', {
      provider: 'custom',
      connections: { custom: { baseUrl: model.baseUrl, model: 'scripted-small' } },
    });
    await expect(await caveat.check(await caveat.open(site.add(article())))).toContainText(verdict);
    expect(model.prompts('explain')[0]).toContain(`in ${name}`);

    await seedHistory(caveat, [
      checkRecord(
        'Old.',
        { usage: { input: 12_000, output: 345 } },
        { createdAt: new Date(2024, 2, 4, 12).getTime() },
      ),
    ]);
    const history = await caveat.open('record.html');
    await history.getByRole('button', { name: date }).click();
    await history.getByRole('article').locator('summary').last().click();
    await expect(history.getByRole('article')).toContainText(tokens);
    await caveat.close();
  });
}

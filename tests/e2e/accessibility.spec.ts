import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/fixtures';

async function violations(page, within) {
  const found = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
    const { violations } = await (within ? axe.include(within) : axe).analyze();
    found.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${colorScheme} ${id}: ${html.slice(0, 140)}`),
      ),
    );
  }
  return found;
}

test('the card, popup and options meet WCAG 2.2 AA, in light and dark', async ({ caveat, model, visit }) => {
  test.slow();
  const page = await visit();
  for (const [gate, claim, title] of [
    ['0', 'He appears in a video of the flood.', 'Likely false'],
    ['0.5', 'She voted twice. So did he.', 'Needs context'],
  ]) {
    model.script.gate = gate;
    await expect((await caveat.menu(page, claim)).getByRole('status')).toContainText(title);
    expect(await violations(page, 'caveat-card')).toEqual([]);
  }

  const popup = await caveat.open('popup.html');
  await expect(popup.getByRole('listitem')).toHaveCount(2);
  expect(await violations(popup)).toEqual([]);

  const options = await caveat.open('options.html');
  for (const title of ['Sources: Wikipedia', 'Test this model', 'Prompts'])
    await options.getByText(title, { exact: true }).click();
  await expect(options.getByRole('button', { name: 'Download LIAR-New' })).toBeVisible();
  expect(await violations(options)).toEqual([]);
});

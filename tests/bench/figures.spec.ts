import { test } from '@playwright/test';
import { compareFigures } from '@/lib/text/figures/compare';
import { medianOf, report, timed } from './measure';

test('comparing figures', async () => {
  for (const piece of ['1, ', '9', '1 000 ', 'one ', 'hundert', '1979-', 'a']) {
    const timeOf = (length) => {
      const text = piece.repeat(length / piece.length);
      return medianOf(5, () => timed(() => compareFigures(text, text, { claim: 'en', passage: 'en' })));
    };
    report(
      `Figures, 20,000 ÷ 2,000 characters of “${piece}”`,
      (await timeOf(20_000)) / (await timeOf(2_000)),
      { atMost: 15 },
    );
  }
});

import { test } from '@playwright/test';
import { randomLcg } from 'd3-random';
import { FileIndex } from '@/lib/evidence/file-index';
import { medianOf, report, timed } from './measure';

const random = randomLcg(0.27);
// Words fall off in frequency as a language's do.
const word = () => `w${Math.floor(30_000 ** random()).toString(36)}x`;
const sentence = () => `The ${Array.from({ length: 14 }, word).join(' ')} of it.`;
const page = () => ({ kind: 'paragraph', links: [], text: Array.from({ length: 30 }, sentence).join(' ') });

test('attached files', async () => {
  const indexes = [];
  const times = [];
  for (const pages of [100, 1_000]) {
    const files = [{ name: 'report.pdf', scans: [], blocks: Array.from({ length: pages }, page) }];
    times.push(await timed(() => indexes.push(new FileIndex(files, 'en'))));
  }
  report('Indexing 1,000 pages', times[1], { unit: 'ms' });
  report('Indexing 1,000 ÷ 100 pages', times[1] / times[0], { atMost: 15 });
  report(
    'Shortlisting a sentence over 1,000 pages',
    await medianOf(21, () => timed(() => indexes[1].shortlist(sentence()))),
    { atMost: 100, unit: 'ms' },
  );
});

import { expect, test } from 'vitest';
import { observe } from '@/lib/support/observe';
import { POLICIES } from '@/lib/support/policy';
import { weigh } from '@/lib/support/weigh';

const LIFE = [
  'In 2009, Roe received the Orla Prize in Chemistry for her work on salts.',
  'In 2011 she had a medal from a Polish society.',
  'She was born in 1950.',
];
const believer = { language: 'en', read: async () => ({ supports: 0.99, contradicts: 0 }) };

test.each([
  ['Roe received the Orla Prize in Chemistry in 2011.', 'partly'],
  ['Roe received the Orla Prize in Chemistry in 2009.', 'backed'],
  ['Roe, born in 1950, received the Orla Prize in Chemistry.', 'backed'],
])('a year counts only where its own event is told: %s', async (text, level) => {
  const passages = LIFE.map((sentence, place) => ({ text: sentence, quote: sentence, place, rank: place }));
  const found = await observe({ text, language: 'en' }, { passages, whole: LIFE.join(' ') }, believer);
  expect(weigh(found, POLICIES.verifier).level).toBe(level);
});

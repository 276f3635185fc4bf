import { expect, test } from 'vitest';
import { cleanBaseUrl, cleanKey } from '@/lib/models/endpoint';
import { messageOf } from '@/lib/wording/failures';

test.each([
  ' sk-abc123\n',
  '"sk-abc123"',
  'Bearer sk-abc123',
  "'Bearer sk-abc123'",
  'sk-abc\n123',
  '“sk-abc123”',
  'export OPENAI_API_KEY="sk-abc123"',
  'sk-abc123\u200b',
])('the key %j is cleaned', (pasted) => {
  expect(cleanKey(pasted)).toBe('sk-abc123');
});

/** The words that the user is shown. */
function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return messageOf(error);
  }
}

test('a shortened key is refused', () => {
  expect(refusalOf(() => cleanKey('sk-abc…123'))).toMatch(/Copy it again/);
});

test.each([
  ['https://example.com/v1/', 'https://example.com/v1'],
  [' https://example.com/v1/chat/completions/ ', 'https://example.com/v1'],
  ['example.com/v1', 'https://example.com/v1'],
  ['localhost:11434', 'http://localhost:11434/v1'],
  ['https://desk.openai.azure.com/', 'https://desk.openai.azure.com/openai/v1'],
])('the base URL %j is %s', (pasted, clean) => {
  expect(cleanBaseUrl(pasted)).toBe(clean);
});

test.each(['', 'ftp://example.com', 'not a url', 'https://me:pw@example.com'])(
  'the base URL %j is refused',
  (pasted) => {
    expect(refusalOf(() => cleanBaseUrl(pasted))).toMatch(/The URL must/);
  },
);

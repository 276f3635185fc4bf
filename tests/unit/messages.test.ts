import { expect, test } from 'vitest';
import { messageKey } from '@/lib/locale/translate';
import { englishMessages, LANGUAGES, nodesIn, sourceTrees, storedMessages } from '../../cli/dev/messages.mjs';

const english = englishMessages(messageKey);
const placeholders = (text = '') => (text.match(/\{\w+\}/g) ?? []).sort();

test('the English file is that of the code; `npm run messages` writes it', () => {
  expect(storedMessages('en')).toEqual(english);
});

test.each(LANGUAGES)('%s lacks no message and no placeholder', (language) => {
  const messages = storedMessages(language);
  expect(Object.keys(english).filter((key) => !messages[key])).toEqual([]);
  expect(Object.keys(messages)).toEqual(Object.keys(english));
  for (const [key, text] of Object.entries(messages)) {
    expect(placeholders(text), key).toEqual(placeholders(english[key]));
    // The browser would read it as a placeholder of its own.
    expect(text).not.toContain('$');
  }
});

test('no view holds text that passes the translations by', () => {
  const LABELS = ['action', 'alt', 'aria-label', 'hint', 'label', 'placeholder', 'title'];
  const bare = sourceTrees().flatMap(({ path, tree }) =>
    [...nodesIn(tree)]
      .map((node) =>
        node.type === 'JSXAttribute' && LABELS.includes(node.name.name)
          ? node.value.value
          : node.type === 'JSXText' && node.value,
      )
      .filter((text) => text && /\p{L}/u.test(text.replace(/Caveat|https:\S+/, '')))
      .map((text) => `${path}: ${text.trim()}`),
  );
  expect(bare).toEqual([]);
});

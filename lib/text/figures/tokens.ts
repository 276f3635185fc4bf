import type { Read } from './figure';

export interface Token {
  text: string;
  /** Lower case, without accents, with one kind of dash and apostrophe. */
  key: string;
  start: number;
  end: number;
  /** No space comes before it. */
  glued: boolean;
}

const TOKEN =
  /(?:\d{1,3}(?:[.,]\d{1,9})? ?[×x·] ?(?=10))?\d{1,2}⁻?[⁰¹²³⁴-⁹]{1,3}|\d{1,3}(?:[ \u00a0\u202f\u2009'’]\d{3}(?!\d)){1,6}(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\p{L}\d.)\]])\.\d+|[\p{L}\p{M}]+[²³]?|\S/gu;

function fold(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?<=\d)(?=[⁻⁰¹²³⁴-⁹])/, '^')
    .replace(/º/g, '°')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/ß/g, 'ss')
    .replace(/[‐-―−]/g, '-')
    .replace(/’/g, "'");
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  // Footnote marks are blanked, so offsets still hold.
  for (const match of text.replace(/\[\d{1,3}\]/g, (mark) => ' '.repeat(mark.length)).matchAll(TOKEN)) {
    const start = match.index;
    const glued = tokens.at(-1)?.end === start;
    tokens.push({ text: match[0], key: fold(match[0]), start, end: start + match[0].length, glued });
  }
  return tokens;
}

export const keyAt = (tokens: Token[], at: number): string => tokens[at]?.key ?? '';

/** Makes a reader of the longest phrase at a token. Each entry separates its spellings with `|`. */
export function phrases<T>(entries: () => [string, T][]) {
  let table: Map<string, T | undefined> | undefined;
  return (tokens: Token[], at: number): Read<T> | undefined => {
    table ??= withPrefixes(entries());
    let longest: Read<T> | undefined;
    let phrase = '';
    for (let i = at; tokens[i]; i++) {
      phrase += ` ${keyAt(tokens, i)}`;
      if (!table.has(phrase)) break;
      const found = table.get(phrase);
      if (found !== undefined) longest = { found, next: i + 1 };
    }
    return longest;
  };
}

function withPrefixes<T>(entries: [string, T][]) {
  const table = new Map<string, T | undefined>();
  for (const [spellings, meaning] of entries) {
    for (const spelling of spellings.split('|')) {
      let phrase = '';
      for (const { key } of tokenize(spelling)) {
        phrase += ` ${key}`;
        if (!table.has(phrase)) table.set(phrase, undefined);
      }
      table.set(phrase, meaning);
    }
  }
  return table;
}

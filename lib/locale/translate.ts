import { fillTemplate } from './template';

/**
 * Text for the reader is written in English where it is used, and looked up by a key made from that text.
 * The extension supplies the browser's locale files. The command line supplies none, and stays in English.
 */
export interface Catalogue {
  /** The language of the messages. */
  language: string;
  /** For dates and numbers. */
  locale: string;
  lookUp(key: string): string;
}

export type Values = Record<string, string | number>;

let catalogue: Catalogue = { language: 'en', locale: 'en', lookUp: () => '' };

export function setCatalogue(next: Catalogue): void {
  catalogue = next;
}

export const language = (): string => catalogue.language;
export const locale = (): string => catalogue.locale;

/** The text's first words and a hash of all of it, so that a changed text never keeps an old translation. */
export function messageKey(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return [...(text.toLowerCase().match(/[a-z]+/g) ?? []).slice(0, 4), hash.toString(36)].join('_');
}

/** Translates. Never call it while a module loads: mark such text with `msg`, and translate it on use. */
export function t(text: string, values: Values = {}): string {
  const shown = Object.entries(values).map(([name, value]) => [name, value.toLocaleString(locale())]);
  return fillTemplate(catalogue.lookUp(messageKey(text)) || text, Object.fromEntries(shown));
}

export function msg(text: string): string {
  return text;
}

/** Each form may use `{count}`. */
export function plural(count: number, one: string, other: string, values: Values = {}): string {
  return t(new Intl.PluralRules(language()).select(count) === 'one' ? one : other, { count, ...values });
}

export function decimal(value: number, digits: number): string {
  return value.toLocaleString(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function wholePercent(share: number): string {
  return share.toLocaleString(locale(), { style: 'percent' });
}

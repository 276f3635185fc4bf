import { decodeText } from './decode';

/** What spreadsheets save in, with the languages whose Windows does so. */
const ENCODINGS: Record<string, string> = {
  'windows-1252': 'en fr de es it pt nl sv da nb no fi is ca id',
  'windows-1250': 'pl cs sk hu ro hr sl sq bs',
  'windows-1251': 'ru uk bg sr mk be',
  'windows-1253': 'el',
  'windows-1254': 'tr az',
  'windows-1255': 'he',
  'windows-1256': 'ar fa ur',
  'windows-1257': 'lt lv et',
  'windows-1258': 'vi',
  'windows-874': 'th',
  shift_jis: 'ja',
  gbk: 'zh',
  big5: 'zh-tw zh-hk',
  'euc-kr': 'ko',
  macintosh: '',
  'utf-16le': '',
};
const PREVIEW_LINES = 3;
const PREVIEW_LENGTH = 100;

export interface EncodingPreview {
  encoding: string;
  /** The first lines that differ between encodings, from near the first letter that does. */
  lines: string[];
}

/** The encodings in which `bytes` decode, the likeliest for a reader of `locale` first. */
export function encodingPreviews(bytes: Uint8Array, locale: string): EncodingPreview[] {
  const tags = [locale.toLowerCase().split('-')[0], locale.toLowerCase()];
  const fit = ([, languages]: [string, string]): number =>
    tags.findLastIndex((tag) => tag && languages.split(' ').includes(tag));
  return Object.entries(ENCODINGS)
    .sort((a, b) => fit(b) - fit(a))
    .flatMap(([encoding]) => {
      try {
        const text = decodeText(bytes, encoding);
        const differing = text.matchAll(/[^\n]{0,40}\P{ASCII}[^\n]*/gu);
        const lines = Array.from({ length: PREVIEW_LINES }, () => differing.next().value?.[0] ?? []).flat();
        return {
          encoding,
          lines: (lines.length > 0 ? lines : [text]).map((line) => line.slice(0, PREVIEW_LENGTH)),
        };
      } catch {
        return [];
      }
    });
}

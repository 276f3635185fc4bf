import { t, type Values } from '@/lib/locale/translate';

// docs/evaluation.md gives the method and the intervals.
const MEASURED = {
  english: { claims: 381, answered: 50, wrong: 10 },
  multilingual: { claims: 72, answered: 22, wrong: 13 },
};

/** How the on-device checker did on public claims. */
export function onDeviceRecord(multilingual = false): string {
  return multilingual
    ? t(
        'On {claims} test claims that a model translated into French and German, with their evidence given, it answered {answered}%, and {wrong}% of its answers were wrong.',
        MEASURED.multilingual,
      )
    : t(
        'On {claims} public test claims, searched in a small extract of Wikipedia, it answered {answered}%, and {wrong}% of its answers were wrong. It may do worse on yours, so read the quote.',
        MEASURED.english,
      );
}

export const onDeviceFigures = (): Values => MEASURED.english;

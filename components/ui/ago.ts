import { language, locale, t } from '@/lib/locale/translate';

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

export function ago(time: number): string {
  const age = Date.now() - time;
  if (age > 7 * 86_400_000) return new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' });
  const [unit, length] = UNITS.find(([, length]) => age >= length) ?? [];
  return unit && length
    ? new Intl.RelativeTimeFormat(language()).format(-Math.floor(age / length), unit)
    : t('just now');
}

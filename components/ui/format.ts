const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

export function ago(time: number): string {
  const age = Date.now() - time;
  if (age > 7 * 86_400_000) return new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
  const [unit, length] = UNITS.find(([, length]) => age >= length) ?? [];
  return unit && length
    ? new Intl.RelativeTimeFormat('en').format(-Math.floor(age / length), unit)
    : 'just now';
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString()} ${noun}${amount === 1 ? '' : 's'}`;
}

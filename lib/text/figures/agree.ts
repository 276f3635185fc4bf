import type { Amount, Bound, Figure, Time, Value } from './figure';
import { YEAR } from './units';

const isFloor = (bound: Bound): boolean => bound === 'over' || bound === 'at-least';
const isCeiling = (bound: Bound): boolean => bound === 'under' || bound === 'at-most';

/** "Aged 25" matches "25 years", and "50 pounds" matches "£50". */
function sameAsWritten(claim: Amount, source: Amount): boolean {
  const [a = '', b = ''] = [claim.dimension, source.dimension].sort();
  if (a === 'mass' && b === 'money GBP') return Math.min(claim.factor, source.factor).toFixed(2) === '0.45';
  if (a === 'degrees') return b === 'temperature';
  return a === 'count' && /^(degrees|duration|rank|length|temperature)$/.test(b);
}

function withoutUnit(amount: Amount): Amount {
  return {
    ...amount,
    value: amount.written,
    slack: amount.slack / amount.factor,
    factor: 1,
    dimension: 'count',
  };
}

function amountAgrees(claim: Amount, source: Amount): boolean {
  if (claim.dimension !== source.dimension) {
    if (!sameAsWritten(claim, source)) return false;
    if (![claim.dimension, source.dimension].includes('degrees'))
      return claim.written === source.written && claim.bound === source.bound;
    return amountAgrees(withoutUnit(claim), withoutUnit(source));
  }
  const size = Math.abs(claim.written * claim.factor);
  const gap = source.value - claim.value;
  // A converted figure also carries the rounding of its source.
  const noise = claim.factor === source.factor ? size * 1e-12 : Math.min(source.slack, size / 100);
  const equal =
    Math.abs(gap) <= noise && (claim.factor === source.factor || claim.bound === source.bound || gap === 0);
  if (isFloor(claim.bound)) {
    if (isCeiling(source.bound)) return false;
    return equal
      ? source.bound === 'over' || (claim.bound === 'at-least' && source.bound !== 'nearly')
      : gap > 0;
  }
  if (isCeiling(claim.bound)) {
    if (isFloor(source.bound)) return false;
    return equal
      ? claim.bound === 'at-most' || source.bound === 'under' || source.bound === 'nearly'
      : gap < 0;
  }
  if (isFloor(source.bound) || isCeiling(source.bound)) return false;
  if (claim.bound !== 'exact') {
    return Math.abs(gap) <= Math.max(claim.slack, size / 10) && (claim.bound === 'about' || gap <= noise);
  }
  return equal || Math.abs(gap) < Math.max(claim.slack, noise) || Math.abs(gap + claim.slack) <= size * 1e-12;
}

/** The first and last day, as numbers that sort. */
function extent({ years, month, day }: Time, withYears: boolean): [number, number] {
  const [first, last] = withYears && years ? years : [0, 0];
  return [first * 1e4 + (month ?? 1) * 100 + (day ?? 1), last * 1e4 + (month ?? 12) * 100 + (day ?? 31)];
}

function timeAgrees(claim: Time, source: Time): boolean {
  if (claim.years ? !source.years : !source.month) return false;
  const [from, to] = extent(claim, true);
  const [start, end] = extent(source, Boolean(claim.years));
  const margin = claim.bound === 'about' ? 2e4 : 0;
  const within = start >= from - margin && end <= to + margin;
  if (claim.bound === 'under')
    return source.bound === 'under' ? start <= from : source.bound !== 'over' && end < from;
  if (claim.bound === 'over')
    return source.bound === 'over' ? end >= to : source.bound !== 'under' && start > to;
  if (claim.bound === 'at-most') return source.bound !== 'over' && end <= to;
  // "Since 1990" names the year in which something began.
  if (claim.bound === 'at-least' && source.bound === 'over') return within;
  return within && source.bound !== 'under' && source.bound !== 'over';
}

export function valueAgrees(claim: Value, source: Value): boolean {
  if (claim.type === 'amount' && source.type === 'amount') return amountAgrees(claim, source);
  if (claim.type === 'time' && source.type === 'time') return timeAgrees(claim, source);
  // Four digits may have been read as a year on one side and a count on the other.
  const [time, amount] = claim.type === 'time' ? [claim, source] : [source, claim];
  if (time.type !== 'time' || amount.type !== 'amount' || time.month || amount.dimension !== 'count')
    return false;
  return time.bound === amount.bound && time.years?.every((year) => year === amount.value) === true;
}

export const position = (value: Value): number =>
  value.type === 'amount' ? value.value : extent(value, true)[0];

export const dimensionOf = (value: Value): string => (value.type === 'time' ? 'time' : value.dimension);

/** Whether a span of years is as long as the claim's duration. */
function lasts(claim: Value, { first, last }: Figure): boolean {
  if (claim.type !== 'amount' || claim.dimension !== 'duration' || claim.factor < YEAR) return false;
  if (first.type !== 'time' || last?.type !== 'time' || !first.years || !last.years) return false;
  // Any long span, such as a lifetime, would satisfy a bound.
  if (isFloor(claim.bound) || isCeiling(claim.bound)) return false;
  const years = last.years[0] - first.years[0];
  return amountAgrees(claim, { ...claim, value: years * YEAR, written: years, bound: 'exact' });
}

/** Whether `source` bears out all of `claim`. */
export function agrees(claim: Figure, source: Figure): boolean {
  const ends = source.last ? [source.first, source.last] : [source.first];
  if (!claim.last) {
    if (lasts(claim.first, source)) return true;
    const matches = (end: Value) => valueAgrees(claim.first, end);
    return source.estimate && source.first.type === 'amount' ? ends.every(matches) : ends.some(matches);
  }
  if (source.last) return valueAgrees(claim.first, source.first) && valueAgrees(claim.last, source.last);
  if (!claim.estimate || dimensionOf(claim.first) !== dimensionOf(source.first)) return false;
  if (isFloor(source.first.bound) || isCeiling(source.first.bound)) return false;
  const at = position(source.first);
  // One end of a span of years says nothing of the other.
  if (claim.first.type === 'time') return at > position(claim.first) && at < position(claim.last);
  return at >= position(claim.first) && at <= position(claim.last);
}

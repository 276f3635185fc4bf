import { joinsRange, readBound, readRangeStart, readTrailingBound } from './bounds';
import type { Amount, Bound, Figure } from './figure';
import { type Numeral, readNumber } from './numbers';
import { keyAt, type Token } from './tokens';
import { readCurrency, readUnit, type Unit } from './units';

interface Quantity extends Numeral {
  unit?: Unit;
}

const FOOT: Unit = { dimension: 'length', factor: 0.3048 };

function readQuantity(tokens: Token[], at: number, language: string): Quantity | undefined {
  const dash = keyAt(tokens, at) === '-' && tokens[at + 1]?.glued && /^[\d$€£.]/.test(keyAt(tokens, at + 1));
  const minus =
    keyAt(tokens, at) === 'minus' || (dash && (!tokens[at]?.glued || keyAt(tokens, at - 1) === '('));
  const start = at + (minus ? 1 : 0);
  const currency = readCurrency(tokens, start);
  const number = readNumber(tokens, currency?.next ?? start, language, Boolean(currency));
  if (!number || (currency && number.doubtful)) return undefined;
  let read: Quantity = { ...number, value: minus ? -number.value : number.value, unit: currency?.found };
  if (currency || number.form === 'ordinal') return read;
  let i = number.next;
  const link = number.form === 'fraction' ? /^(-|of|an?)$/ : number.scale > 1 ? /^(-|de|d|')$/ : /^-$/;
  while (i < number.next + 2 && link.test(keyAt(tokens, i))) i++;
  if (/^(consecutive|straight|successive|full|more)$/.test(keyAt(tokens, i))) i++;
  // In "a £5 fine", the sign opens the next figure.
  if (
    tokens[i + 1]?.glued &&
    /^\d/.test(keyAt(tokens, i + 1)) &&
    !tokens[i]?.glued &&
    readCurrency(tokens, i)
  )
    return read;
  const unit = readUnit(tokens, i);
  // The letter of "l'année" is no unit.
  if (!unit || (keyAt(tokens, i).length === 1 && keyAt(tokens, i + 1) === "'")) return read;
  const article = /^(an?|un|une|una|ein\w*)$/.test(keyAt(tokens, start));
  const doubtful = number.doubtful && (article || keyAt(tokens, i) === 'day');
  read = { ...read, unit: unit.found, doubtful, next: unit.next };
  const inches = /^(ft|feet|foot)$/.test(keyAt(tokens, i)) ? readNumber(tokens, i + 1, language) : undefined;
  if (inches && /^(in|inch|inches)$/.test(keyAt(tokens, inches.next)))
    return {
      ...read,
      value: read.value + inches.value / 12,
      step: 1 / 12,
      unit: FOOT,
      next: inches.next + 1,
    };
  if (keyAt(tokens, read.next) === 'below' && keyAt(tokens, read.next + 1) === 'zero')
    return { ...read, value: -read.value, next: read.next + 2 };
  return read;
}

/** Half the last written place. From 100 up, trailing zeros widen it, to 5% at most. */
function slackOf({ value, step, scale }: Quantity): number {
  const size = Math.abs(value);
  let place = step;
  while (step >= scale && size >= 100 && size % (place * 10) === 0) place *= 10;
  return Math.max(Math.min(step / 2, scale > 1 ? size / 8 : step), Math.min(place / 2, size / 20));
}

function toAmount(read: Quantity, bound: Bound): Amount {
  const share = read.form === 'fraction' && !read.unit;
  const { factor = share ? 100 : 1, offset = 0 } = read.unit ?? {};
  return {
    type: 'amount',
    value: read.value * factor + offset,
    written: read.value,
    slack: share ? Math.min(2, read.value * 20) : slackOf(read) * factor,
    factor,
    dimension: read.unit?.dimension ?? (share ? 'percent' : read.form === 'ordinal' ? 'rank' : 'count'),
    bound,
  };
}

function readRange(
  tokens: Token[],
  first: Quantity,
  opening: boolean | undefined,
  language: string,
): { first: Amount; last: Amount; estimate: boolean; next: number } | undefined {
  const joint = keyAt(tokens, first.next);
  if (!joinsRange(joint, opening === true) || (joint === 'a' && opening === undefined)) return undefined;
  const last = readQuantity(tokens, first.next + 1, language);
  if (!last || last.doubtful || (first.doubtful && opening === undefined)) return undefined;
  if (first.unit && last.unit && first.unit.dimension !== last.unit.dimension) return undefined;
  if (first.unit && !last.unit && /^(1[0-9]|20)\d\d$/.test(keyAt(tokens, first.next + 1))) return undefined;
  // In "3 to 5 million" the scale belongs to both ends.
  const scale =
    first.scale === 1 && first.value < 1000 && first.value * last.scale < last.value * 10 ? last.scale : 1;
  const start = {
    ...first,
    value: first.value * scale,
    step: first.step * scale,
    scale: first.scale * scale,
  };
  return {
    first: toAmount({ ...start, unit: first.unit ?? last.unit }, 'exact'),
    last: toAmount({ ...last, unit: last.unit ?? first.unit }, 'exact'),
    estimate: opening ?? start.value < last.value,
    next: last.next,
  };
}

export function readAmount(tokens: Token[], at: number, language: string): Figure | undefined {
  const opening = readRangeStart(tokens, at);
  const bound = readBound(tokens, at);
  const start = opening?.next ?? bound?.next ?? at;
  const read = readQuantity(tokens, start, language);
  if (!read || (read.doubtful && /^(no|any|every|this|that)$/.test(keyAt(tokens, at - 1)))) return undefined;
  // "In his 30s" is a range of ages.
  if (/^[1-9]0$/.test(keyAt(tokens, at)) && /^(his|her|their)$/.test(keyAt(tokens, at - 1))) {
    const suffix = at + (keyAt(tokens, at + 1) === "'" ? 2 : 1);
    const last = toAmount({ ...read, value: read.value + 9 }, 'exact');
    if (keyAt(tokens, suffix) === 's')
      return { first: toAmount(read, 'exact'), last, estimate: true, next: suffix + 1 };
  }
  const range = readRange(tokens, read, opening?.found, language);
  if (range || opening) return range;
  if (read.doubtful && !read.unit && /^an?$/.test(keyAt(tokens, start))) return undefined;
  const trailing = readTrailingBound(tokens, read.next);
  const first = toAmount(read, bound?.found ?? trailing?.found ?? 'exact');
  // A bare number after a capital is part of a name, which is never rounded.
  const named = start > 0 && /^\p{Lu}\p{L}{3}/u.test(tokens[start - 1]?.text ?? '');
  if (named && !bound && !read.unit && /^\d+$/.test(keyAt(tokens, read.next - 1))) first.slack = 0;
  return { first, doubtful: read.doubtful, next: trailing?.next ?? read.next };
}

import { joinsRange, readRangeStart, readTimeBound } from './bounds';
import type { Figure, Read, Time } from './figure';
import { numbered, SCALES } from './number-words';
import { readNumber } from './numbers';
import { keyAt, phrases, type Token } from './tokens';
import { readUnit } from './units';

const MONTHS = new Map(
  numbered(
    1,
    1,
    'january february march april may june july august september october november december',
    'jan feb mar apr _ jun jul aug sep|sept oct|okt nov dec|dez',
    'janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre',
    'januar februar marz _ _ juni juli _ _ oktober _ dezember',
    'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
  ),
);
const DECADES = new Map(
  numbered(1920, 10, 'twenties thirties forties fifties sixties seventies eighties nineties'),
);
const ROMAN = new Map(numbered(5, 1, 'v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi'));

/** The share of a decade or century that a word names. */
const readPart = phrases<[number, number]>(() => [
  ['early|fruhen|anfang der|anfang des|debut des|debut du', [0, 0.45]],
  ['mid|mid-|middle of the|mitte der|mitte des|milieu des|milieu du', [0.3, 0.75]],
  ['late|spaten|ende der|ende des|fin des|fin du', [0.6, 1]],
  ['early to mid|early to mid-|early-to-mid', [0, 0.75]],
  ['mid to late|mid-to-late', [0.3, 1]],
]);

const time = (fields: Partial<Time>, next: number): Read<Time> => ({
  found: { type: 'time', bound: 'exact', ...fields },
  next,
});
const skip = (tokens: Token[], at: number, words: RegExp): number =>
  at + (words.test(keyAt(tokens, at)) ? 1 : 0);
const readEra = phrases<number>(() => [
  ['bc|bce|b.c.|v. chr.|av. j.-c.', -1],
  ['ad|ce|a.d.|n. chr.', 1],
]);

function readYear(tokens: Token[], at: number): Read<Time> | undefined {
  const key = keyAt(tokens, at);
  if (!/^\d{1,4}$/.test(key)) return undefined;
  const era =
    keyAt(tokens, at + 1) === 'ce' && tokens[at + 1]?.text !== 'CE' ? undefined : readEra(tokens, at + 1);
  const year = Number(key) * (era?.found ?? 1);
  return era || (year >= 1000 && year <= 2100)
    ? time({ years: [year, year] }, era?.next ?? at + 1)
    : undefined;
}

function readPeriod(tokens: Token[], at: number, language: string): Read<Time> | undefined {
  const part = readPart(tokens, at);
  const [from, to] = part?.found ?? [0, 1];
  const period = (start: number, length: number, next: number) =>
    time({ years: [start + Math.floor(from * length), start + Math.ceil(to * length) - 1] }, next);
  const opening = skip(tokens, part?.next ?? at, /^-$/);
  if (!part && opening > at) return undefined;
  const i = skip(tokens, opening, /^(annees|anos)$/);
  const key = keyAt(tokens, i);
  const named = DECADES.get(key);
  const age = /^(his|her|their)$/.test(keyAt(tokens, at - 1));
  if (named && !age) return period(named, 10, i + 1);
  const suffix = skip(tokens, i + 1, /^'$/);
  const plural = tokens[suffix]?.glued && /^(s|er|ern)$/.test(keyAt(tokens, suffix));
  if (/^(1\d|20)?\d0$/.test(key) && (plural || i > opening) && !age) {
    const start = Number(key) + (key.length === 2 ? 1900 : 0);
    return period(start, start % 100 === 0 && start < 2000 ? 100 : 10, plural ? suffix + 1 : i + 1);
  }
  const roman = key.endsWith('e') ? ROMAN.get(key.slice(0, -1)) : undefined;
  const number = roman ? { value: roman, form: 'ordinal', next: i + 1 } : readNumber(tokens, i, language);
  if (!number || (number.form !== 'ordinal' && keyAt(tokens, number.next) !== '.')) return undefined;
  const word = skip(tokens, number.next, /^[-.]$/);
  if (!/^(century|centuries|jahrhunderts?|siecle)$/.test(keyAt(tokens, word))) return undefined;
  const era = readEra(tokens, word + 1);
  return period(
    era?.found === -1 ? -number.value * 100 : (number.value - 1) * 100,
    100,
    era?.next ?? word + 1,
  );
}

function readDay(tokens: Token[], at: number, language: string): Read<number> | undefined {
  const day = readNumber(tokens, at, language);
  if (!day || !Number.isInteger(day.value) || day.value < 1 || day.value > 31) return undefined;
  if (day.form !== 'ordinal' && (!/^\d\d?$/.test(keyAt(tokens, at)) || readUnit(tokens, day.next)))
    return undefined;
  return { found: day.value, next: day.next };
}

function readNumericDate(tokens: Token[], at: number, language: string): Read<Time> | undefined {
  const key = keyAt(tokens, at);
  if (!/^\d/.test(key)) return undefined;
  const length = key.includes('.') ? 1 : 5;
  const text = tokens
    .slice(at, at + length)
    .map((token) => token.key)
    .join('');
  const parts = /^(\d{1,4})([-./])(\d\d?)\2(\d{1,4})$/.exec(text);
  if (!parts) return undefined;
  const [a, b, c] = [Number(parts[1]), Number(parts[3]), Number(parts[4])];
  const monthFirst = b > 12 || (a <= 12 && language === 'en' && parts[2] !== '.');
  const [year, month, day] = a > 31 ? [a, b, c] : monthFirst ? [c, a, b] : [c, b, a];
  return year >= 1000 && month <= 12 && day <= 31
    ? time({ years: [year, year], month, day }, at + length)
    : undefined;
}

function readNamedDate(tokens: Token[], at: number, language: string): Read<Time> | undefined {
  const before = readDay(tokens, at, language);
  const i = before ? skip(tokens, before.next, /^(\.|of|de)$/) : at;
  const key = keyAt(tokens, i);
  const month = MONTHS.get(key);
  if (!month || (/^(may|march|mar)$/.test(key) && tokens[i]?.text === key)) return undefined;
  const end = /^(?!ma[iy]|ju[nl].|ma..)\w{3,4}$/.test(key) ? skip(tokens, i + 1, /^\.$/) : i + 1;
  const after = before ? undefined : readDay(tokens, end, language);
  const day = (before ?? after)?.found;
  const year = readYear(tokens, skip(tokens, after?.next ?? end, /^(,|of|de)$/));
  // A month alone needs a preposition: it may be a name.
  const introduced = /^(in|since|until|by|before|after|last|of|from|during|that|im|seit|en|depuis)$/;
  const name = /^(mars|julio|jan|mar)$/.test(key) && language === 'en';
  if (!day && !year && (name || !introduced.test(keyAt(tokens, at - 1)))) return undefined;
  return time({ years: year?.found.years, month, day }, year?.next ?? after?.next ?? i + 1);
}

function readBareYear(tokens: Token[], at: number): Read<Time> | undefined {
  const year = readYear(tokens, at);
  if (!year) return undefined;
  const [before, after] = [keyAt(tokens, at - 1), keyAt(tokens, year.next)];
  if (/^(in|since|the|en|jahr|seit)$/.test(before)) return year;
  const counted = /^(people|men|women|soldiers|troops|homes|deaths|students|workers|menschen|personnes)$/;
  return readUnit(tokens, year.next) || SCALES.has(after) || counted.test(after) ? undefined : year;
}

const readPoint = (tokens: Token[], at: number, language: string): Read<Time> | undefined =>
  readNumericDate(tokens, at, language) ??
  readPeriod(tokens, at, language) ??
  readNamedDate(tokens, at, language) ??
  readBareYear(tokens, at);

/** Reads the end of a span, which may be short: "1962–82", "May 3–5, 2020". */
function readEnd(tokens: Token[], at: number, first: Time, language: string): Read<Time> | undefined {
  const full = readPoint(tokens, at, language);
  if (full || !/^\d\d?$/.test(keyAt(tokens, at))) return full;
  const short = Number(keyAt(tokens, at));
  if (first.day && !first.years) {
    const year = readYear(tokens, skip(tokens, at + 1, /^,$/));
    return time({ ...first, day: short, years: year?.found.years }, year?.next ?? at + 1);
  }
  if (!first.years || !/^[-/]$/.test(keyAt(tokens, at - 1)) || readUnit(tokens, at + 1)) return undefined;
  const year = first.years[0] + ((short - (first.years[0] % 100) + 100) % 100);
  return time({ years: [year, year] }, at + 1);
}

export function readTime(tokens: Token[], at: number, language: string): Figure | undefined {
  const opening = readRangeStart(tokens, at);
  const bound = readTimeBound(tokens, at);
  const start = opening?.next ?? (bound ? skip(tokens, bound.next, /^(the|dem|den|le)$/) : at);
  const first = readPoint(tokens, start, language);
  const day = first ? undefined : readDay(tokens, start, language);
  const jointAt = first?.next ?? (day ? skip(tokens, day.next, /^\.$/) : -1);
  const joint = keyAt(tokens, jointAt);
  const joined = joint === '/' || (joinsRange(joint, opening?.found === true) && joint !== 'auf');
  if (day && joined) {
    const last = readNamedDate(tokens, jointAt + 1, language);
    if (last?.found.day)
      return { first: { ...last.found, day: day.found }, last: last.found, next: last.next };
  }
  if (!first) return undefined;
  const last = joined ? readEnd(tokens, jointAt + 1, first.found, language) : undefined;
  if (last) {
    const years = first.found.years ?? last.found.years;
    return { first: { ...first.found, years }, last: last.found, estimate: opening?.found, next: last.next };
  }
  // "by the 2010 census" names an agent, and "after the 1906 earthquake" an event.
  const event = bound && start > bound.next && !first.found.month && first.next === start + 1;
  if (opening || event || (joined && readUnit(tokens, jointAt + 2) && /^\d/.test(keyAt(tokens, jointAt + 1))))
    return undefined;
  return { first: { ...first.found, bound: bound?.found ?? 'exact' }, next: first.next };
}

import { cardinal, DENOMINATORS, ordinal, SCALES } from './number-words';
import { keyAt, type Token } from './tokens';
import { readUnit } from './units';

export interface Numeral {
  value: number;
  /** The place of the last written digit. */
  step: number;
  /** The product of its scale words. */
  scale: number;
  form: 'cardinal' | 'ordinal' | 'fraction';
  doubtful?: boolean;
  next: number;
}

const DECIMAL_COMMA = /^(de|fr|es|it|pt|nl|da|sv|no|nb|fi|pl|cs|sk|ru|uk|tr|ro|hu|el|id|vi|ca|bg|hr|sl)$/;

function readDigits(key: string, language: string): { value: number; step: number } | undefined {
  if (!/^\.?\d/.test(key) || key.length > 40) return undefined;
  const [, factor, base, exponent] = /^(?:(.+?) ?[×x·] ?)?(\d+)\^(-?\d+)$/.exec(key) ?? [];
  if (base) {
    const power = Number(base) ** Number(exponent);
    const { value, step } = readDigits(factor ?? '1.0', language) ?? { value: 1, step: 1 };
    return Number.isFinite(power) ? { value: value * power, step: step * power } : undefined;
  }
  const fraction = /^(\d)⁄(\d)$/.exec(key);
  if (fraction) return { value: Number(fraction[1]) / Number(fraction[2]), step: 0.01 };
  const marks = key.match(/[.,]/g) ?? [];
  const groups = key.replace(/[ ']/g, '').split(/[.,]/);
  const mark = marks.at(-1);
  const ambiguous = /^[1-9]\d{0,2}[.,]\d{3}$/.test(key);
  const decimal = ambiguous
    ? (mark === ',') === DECIMAL_COMMA.test(language)
    : marks.filter((other) => other === mark).length === 1;
  const decimals = decimal ? (groups.pop() ?? '') : '';
  const value = Number(`${groups.join('')}.${decimals}0`);
  return Number.isFinite(value) ? { value, step: 10 ** -decimals.length } : undefined;
}

/** Reads the words of a number that has no scale word. */
function readWords(tokens: Token[], at: number, language: string): Numeral | undefined {
  let read: Numeral | undefined;
  for (let i = at; i < at + 12 && read?.form !== 'ordinal'; i++) {
    const sum = read?.value ?? 0;
    const joint = keyAt(tokens, i);
    if (read && (/^(-|et|y)$/.test(joint) || (joint === 'and' && sum % 100 === 0))) i++;
    const key = keyAt(tokens, i);
    const count = cardinal(key, language);
    const word = count ?? ordinal(key, language);
    if (word === undefined) break;
    let value = sum + word;
    if (read) {
      const rest = sum % 100;
      const room = rest === 0 ? 100 : language === 'fr' && (rest === 60 || rest === 80) ? 20 : 10;
      const tens = rest % 10 === 0 && (rest !== 10 || language === 'fr');
      if (word === 100 && sum < 100) value = sum * 100;
      else if (rest === 4 && key.startsWith('vingt')) value = sum + 76;
      else if (!tens || word >= room) break;
    }
    const form = count === undefined ? 'ordinal' : 'cardinal';
    read = { value, step: 1, scale: 1, form, doubtful: value <= (count ? 1 : 2), next: i + 1 };
  }
  return read;
}

function readPlain(tokens: Token[], at: number, language: string): Numeral | undefined {
  const key = keyAt(tokens, at);
  const next = at + 1;
  const digits = readDigits(key, language);
  if (digits) {
    const suffix = tokens[next]?.glued ? keyAt(tokens, next) : '';
    if (/^(st|nd|rd|th|e|er|ere|eme)$/.test(suffix))
      return { ...digits, scale: 1, form: 'ordinal', next: next + 1 };
    if (/^\d⁄\d$/.test(keyAt(tokens, next))) {
      const part = readDigits(keyAt(tokens, next), language)?.value ?? 0;
      return { value: digits.value + part, step: 0.01, scale: 1, form: 'cardinal', next: next + 1 };
    }
    return { ...digits, scale: 1, form: key.includes('⁄') ? 'fraction' : 'cardinal', next };
  }
  const words = readWords(tokens, at, language);
  if (words) return words;
  const one = { value: 1, step: 1, scale: 1, form: 'cardinal', doubtful: true } as const;
  if (/^an?$/.test(key))
    return keyAt(tokens, next) === 'hundred' ? readWords(tokens, next, language) : { ...one, next };
  return /^(mille|tausend|dozen)$/.test(key) ? { ...one, next: at } : undefined;
}

function asFraction(tokens: Token[], at: number, top: Numeral | undefined): Numeral | undefined {
  const fraction = (value: number, next: number, doubtful = false): Numeral => ({
    value,
    step: 0.01,
    scale: 1,
    form: 'fraction',
    doubtful,
    next,
  });
  if (DENOMINATORS.get(keyAt(tokens, at)) === 2) {
    const period = /^(first|second|other|latter|ersten?|zweiten?|premiere|seconde)$/.test(
      keyAt(tokens, at - 1),
    );
    return period
      ? undefined
      : fraction(
          0.5,
          at + 1,
          [at - 1, at + 1].some((i) => keyAt(tokens, i) === '-'),
        );
  }
  if (top?.form !== 'cardinal') return undefined;
  const joint = keyAt(tokens, top.next);
  const i = top.next + (joint === '-' ? 1 : 0);
  const bottom = DENOMINATORS.get(keyAt(tokens, i));
  if (bottom && top.value < bottom) {
    // "a third" is a fraction, "a third term" is not.
    const noun = /^(?!(of|in|to|and|or|since|from|more|less|are|were|is|was|have|last|over)$)\p{L}/u;
    const article = /^an?$/.test(keyAt(tokens, at)) && (bottom === 2 || ordinal(keyAt(tokens, i), 'en'));
    if (article && bottom > 2 && noun.test(keyAt(tokens, i + 1))) return undefined;
    return fraction(
      top.value / bottom,
      i + 1,
      [at - 1, i + 1].some((j) => keyAt(tokens, j) === '-'),
    );
  }
  const skip = joint === 'out' ? 2 : /^(in|sur|von|\/)$/.test(joint) ? 1 : 0;
  const whole = skip ? readPlain(tokens, top.next + skip, 'en') : undefined;
  // "One in 50" is a share, and "one in 2019" and "three in 90 minutes" are not.
  const isShare =
    whole &&
    top.value === 1 &&
    joint === 'in' &&
    !/^(1\d|20)\d\d$/.test(keyAt(tokens, top.next + 1)) &&
    !readUnit(tokens, whole.next);
  const ratio =
    whole?.form === 'cardinal' &&
    whole.value > top.value &&
    (whole.value <= 10 || isShare) &&
    joint !== 'out';
  if (whole && (ratio || (joint === 'out' && whole.value === 10)) && !/^an?$/.test(keyAt(tokens, at)))
    return fraction(top.value / whole.value, whole.next);
  return undefined;
}

function scaleAt(tokens: Token[], at: number, language: string, money: boolean): number | undefined {
  const key = keyAt(tokens, at);
  if (/^billions?$/.test(key) && /^(de|fr)$/.test(language)) return 1e12;
  if (key === 'k' && (money || tokens[at]?.glued)) return 1e3;
  const currency = money || /^[€$£]$/.test(keyAt(tokens, at + 1));
  const counted = /^(people|viewers|users|copies|tonnes|tons|euros|dollars|pounds|votes|homes|jobs)$/;
  if (key === 'm' && (currency || tokens[at]?.text === 'M' || counted.test(keyAt(tokens, at + 1))))
    return 1e6;
  if (money && tokens[at]?.glued && /^[bt]$/.test(key)) return key === 'b' ? 1e9 : 1e12;
  return SCALES.get(key);
}

/** Reads a number in digits or words, with its scale. `money` says that a currency came before it. */
export function readNumber(
  tokens: Token[],
  at: number,
  language: string,
  money = false,
): Numeral | undefined {
  const plain = readPlain(tokens, at, language);
  let read = asFraction(tokens, at, plain) ?? plain;
  if (!read || read.form === 'ordinal') return read;
  const half = (from: number) => [0, 1, 2].map((i) => keyAt(tokens, from + i)).join(' ') === 'and a half';
  if (half(read.next))
    read = { ...read, value: read.value + 0.5, step: 0.1, doubtful: false, next: read.next + 3 };
  let total = 0;
  for (let round = 0; round < 5; round++) {
    let i: number = read.next;
    if (read.form === 'fraction' && keyAt(tokens, i) === 'of') i++;
    if (keyAt(tokens, i) === '-' || (read.form === 'fraction' && keyAt(tokens, i) === 'a')) i++;
    const scale = scaleAt(tokens, i, language, money);
    if (!scale) break;
    const dot: boolean = /^(mio|mrd|tsd)$/.test(keyAt(tokens, i)) && keyAt(tokens, i + 1) === '.';
    const next: number = i + (dot ? 2 : 1);
    read = {
      value: read.value * scale,
      step: read.step * scale,
      scale: read.scale * scale,
      form: 'cardinal',
      next,
    };
    const rest = readWords(tokens, next + (keyAt(tokens, next) === 'and' ? 1 : 0), language);
    if (!rest || rest.form === 'ordinal' || rest.value >= scale || /\d/.test(keyAt(tokens, at))) continue;
    if ((scaleAt(tokens, rest.next, language, money) ?? 1) >= scale) break;
    total += read.value;
    read = { ...rest, doubtful: false };
  }
  return { ...read, value: total + read.value };
}

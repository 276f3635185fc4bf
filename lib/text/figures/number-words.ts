/** Numbers the words of each list from `first`. `|` separates spellings and `_` skips a number. */
export function numbered(first: number, step: number, ...lists: string[]): [string, number][] {
  return lists.flatMap((list) =>
    list
      .split(' ')
      .flatMap((words, i) => words.split('|').map((word): [string, number] => [word, first + i * step]))
      .filter(([word]) => word !== '_'),
  );
}

const CARDINALS: Record<string, Map<string, number>> = {
  en: new Map([
    ...numbered(0, 1, 'zero one two three four five six seven eight nine ten eleven twelve'),
    ...numbered(13, 1, 'thirteen fourteen fifteen sixteen seventeen eighteen nineteen'),
    ...numbered(20, 10, 'twenty thirty forty fifty sixty seventy eighty ninety hundred'),
  ]),
  fr: new Map([
    ...numbered(1, 1, 'un|une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze'),
    ...numbered(15, 1, 'quinze seize'),
    ...numbered(
      20,
      10,
      'vingt|vingts trente quarante cinquante soixante septante huitante nonante cent|cents',
    ),
  ]),
  de: new Map([
    ...numbered(1, 1, 'ein|eins|eine|einen|einem|einer zwei drei vier funf sechs sieben acht neun zehn'),
    ...numbered(11, 1, 'elf zwolf dreizehn vierzehn funfzehn sechzehn siebzehn achtzehn neunzehn'),
    ...numbered(20, 10, 'zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig'),
  ]),
  es: new Map([
    ...numbered(
      1,
      1,
      'un|uno|una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince',
    ),
    ...numbered(20, 10, 'veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien|ciento'),
  ]),
};

const ORDINALS = new Map([
  ...numbered(1, 1, 'first second third fourth fifth sixth seventh eighth ninth _ _ twelfth'),
  ...numbered(1, 1, 'premier|premiere _ _ _ cinquieme _ _ _ neuvieme'),
]);

/** Number words that are ordinary words in another of the languages. */
const FALSE_FRIENDS = /^(cents?|seize|sept|elf|once|dos|dix|tres|quince|uno|una)$/;

export const SCALES = new Map([
  ...numbered(12, 0, 'dozen|dutzend|douzaine|douzaines'),
  ...numbered(1e3, 0, 'thousand|tausend|tsd|mille|mil'),
  ...numbered(1e5, 0, 'lakh|lakhs'),
  ...numbered(1e6, 0, 'million|millions|millionen|millon|millones|mio|mn|mln'),
  ...numbered(1e7, 0, 'crore|crores'),
  ...numbered(1e9, 0, 'billion|billions|bn|bln|milliard|milliards|milliarde|milliarden|mrd|md|mds'),
  ...numbered(1e12, 0, 'trillion|trillions|tn|trn|billionen|billon|billones'),
]);

export const DENOMINATORS = new Map(
  numbered(
    2,
    1,
    'half|halfte|halbe|halben|moitie|demi|mitad third|thirds|drittel|tiers|tercio|tercios',
    '_ _ quarter|quarters|fourth|fourths|viertel|quart|quarts fifth|fifths|funftel|cinquiemes',
    '_ _ _ _ sixth|sixths|sechstel seventh|sevenths eighth|eighths|achtel ninth|ninths tenth|tenths|zehntel',
  ),
);

/** Reads a compound such as "zweihundertdreiundvierzig". */
function german(word: string): number | undefined {
  if (word.length > 70) return undefined;
  const simple = CARDINALS.de?.get(word);
  if (simple) return simple;
  for (const [joint, size] of [
    ['tausend', 1000],
    ['hundert', 100],
    ['und', 1],
  ] as const) {
    const at = word.indexOf(joint);
    if (at < 0) continue;
    const [left, right] = [word.slice(0, at), word.slice(at + joint.length)];
    if (size === 1 && !(left && right)) return undefined;
    const sum =
      (left ? (german(left) ?? Number.NaN) : 1) * size + (right ? (german(right) ?? Number.NaN) : 0);
    return sum || undefined;
  }
  return undefined;
}

export function cardinal(word: string, language: string): number | undefined {
  const own = CARDINALS[language]?.get?.(word);
  if (own !== undefined || FALSE_FRIENDS.test(word) || SCALES.has(word)) return own;
  return CARDINALS.en?.get(word) ?? CARDINALS.fr?.get(word) ?? CARDINALS.es?.get(word) ?? german(word);
}

export function ordinal(word: string, language: string): number | undefined {
  if (ORDINALS.has(word)) return ORDINALS.get(word);
  if (word.endsWith('th')) return CARDINALS.en?.get(word.slice(0, -2).replace(/ie$/, 'y'));
  if (word.endsWith('ieme'))
    return cardinal(word.slice(0, -4), 'fr') ?? cardinal(`${word.slice(0, -4)}e`, 'fr');
  const stem = language === 'de' ? /^(.+?)s?te[nmrs]?$/.exec(word)?.[1] : undefined;
  if (!stem || stem === 'ach') return stem ? 8 : undefined;
  return ['er', '', 'drit', '', '', 'sech', 'sieb'].indexOf(stem) + 1 || german(stem);
}

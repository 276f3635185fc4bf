import { phrases } from './tokens';

export interface Unit {
  dimension: string;
  factor: number;
  offset?: number;
}

const units = (dimension: string, sizes: Record<string, number>): [string, Unit][] =>
  Object.entries(sizes).map(([names, factor]): [string, Unit] => [names, { dimension, factor }]);

/** Expands "metre~" to its singular and plural forms. */
const inflect = (entries: [string, Unit][]): [string, Unit][] =>
  entries.map(([names, unit]): [string, Unit] => [names.replace(/([^|]+)~/g, '$1|$1s|$1n'), unit]);

const each = (names: string, pattern: string): string => names.replace(/[^|]+/g, pattern);

const LENGTHS = {
  'mm|millimetre~|millimeter~': 0.001,
  'cm|centimetre~|centimeter~|zentimeter~': 0.01,
  'm|metre~|meter~|metros': 1,
  'km|kilometre~|kilometer~|kilometros': 1000,
  'inch|inches|zoll|pouces': 0.0254,
  'ft|foot|feet|fuss|pieds': 0.3048,
  'yd|yard~': 0.9144,
  'mi|mile~|meile~': 1609.344,
};

const powers = (dimension: string, power: number, pattern: string): [string, Unit][] =>
  Object.entries(LENGTHS).flatMap(([names, size]) =>
    units(dimension, { [each(names.replace(/([^|]+)~/g, '$1|$1s|$1n'), pattern)]: size ** power }),
  );

const CURRENCIES = {
  USD: '$|us$|u.s.$|usd|dollar~|us dollar~|us-dollar|u.s. dollar~|dolares',
  EUR: '€|eur|euro~',
  GBP: '£|gbp|pounds sterling|livres sterling|pfund sterling',
  JPY: '¥|jpy|yen',
  CNY: 'cny|rmb|yuan',
  INR: '₹|inr|rs|rs.|rupee~',
  CHF: 'chf|franken|swiss franc~|francs suisses',
  CAD: 'c$|ca$|cad|canadian dollar~',
  AUD: 'a$|au$|aud|australian dollar~',
  NZD: 'nz$|nzd',
  HKD: 'hk$|hkd',
  BRL: 'r$|brl|reais',
  RUB: '₽|rouble~|ruble~|rubel',
  NGN: '₦|naira',
  KRW: '₩|krw',
  peso: 'peso~',
  franc: 'franc~',
};

const currencies = (): [string, Unit][] =>
  Object.entries(CURRENCIES).flatMap(([code, names]) => units(`money ${code}`, { [names]: 1 }));

const currencyAt = phrases(() => inflect(currencies()));

/** "A$5" is Australian, and "a $5 fee" is not. */
export const readCurrency: typeof currencyAt = (tokens, at) =>
  tokens[at + 1]?.key === '$' && !tokens[at + 1]?.glued && tokens[at]?.key === 'a'
    ? undefined
    : currencyAt(tokens, at);

export const YEAR = 31_557_600;
const degrees = (letter: string, name: string): string =>
  `°${letter}|${name}|${each('°|degree|degrees|grad|degres|grados', `$& ${name}|$& ${letter}`)}`;

export const readUnit = phrases<Unit>(() =>
  inflect([
    ...currencies(),
    ...units('money USD', { 'cent~': 0.01 }),
    ...units('percent', {
      '%|percent|per cent|per-cent|pct|prozent|pour cent|por ciento': 1,
      '‰|promille': 0.1,
    }),
    ...units('points', {
      'percentage point~|percentage-point|percent point~|% point~|pp|prozentpunkt|prozentpunkte~': 1,
      'point de pourcentage|points de pourcentage|puntos porcentuales': 1,
      'basis point~|basispunkte~': 0.01,
    }),
    ...units('length', { ...LENGTHS, 'nautical mile~': 1852 }),
    ...powers('area', 2, 'square $&|square-$&|sq $&|$&²|$&2|quadrat$&|$& carres|$& cuadrados'),
    ...units('area', { 'ha|hectare~|hektar|hectareas': 1e4, 'acre~': 4046.856 }),
    ...powers('volume', 3, 'cubic $&|$&³|$&3|kubik$&|$& cubes'),
    ...units('volume', {
      'ml|millilitre~|milliliter~': 1e-6,
      'l|litre~|liter~': 0.001,
      'gallon~': 0.003785412,
    }),
    ...units('mass', {
      'mg|milligram~': 1e-6,
      'g|gram~|gramm|gramme~': 0.001,
      'kg|kilo~|kilogram~|kilogramm|kilogramme~': 1,
      't|tonne~|ton~|metric ton~|toneladas': 1000,
      'short ton~': 907.185,
      'long ton~': 1016.047,
      'lb~|pound~': 0.45359237,
      'oz|ounce~': 0.02834952,
    }),
    ...units('speed', {
      [`km/h|kph|kmh|stundenkilometer~|${each('km|kilometres|kilometers|kilometer', '$& per hour|$& an hour|$& pro stunde|$& par heure')}`]: 1,
      'mph|miles per hour|miles an hour': 1.609344,
      'm/s|metres per second|meters per second': 3.6,
      'knot~|knoten': 1.852,
    }),
    ...units('duration', {
      'second~|sekunde~|seconde~': 1,
      'min|minute~|minutos': 60,
      'h|hr~|hour~|stunde~|heure~|horas': 3600,
      'day~|tag|tage~|jour~|dias': 86_400,
      'week~|woche~|semaine~|semanas': 604_800,
      'month~|monat|monate~|mois|meses': YEAR / 12,
      'year~|jahr|jahre~|ans|annee~|anos': YEAR,
      'decade~|jahrzehnte~|decennie~': YEAR * 10,
      'century|centuries|jahrhunderte~|siecles': YEAR * 100,
    }),
    ...units('temperature', { [degrees('c', 'celsius')]: 1 }),
    ...units('degrees', { '°|degree~|grad|degre~|grados': 1 }),
    [degrees('f', 'fahrenheit'), { dimension: 'temperature', factor: 5 / 9, offset: -160 / 9 }],
    ['kelvin', { dimension: 'temperature', factor: 1, offset: -273.15 }],
  ]),
);

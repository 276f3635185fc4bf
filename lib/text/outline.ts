import { anyOf, fold } from './fold';

const QUANTITIES = anyOf(
  [
    String.raw`\d+(?:[.,]\d+)*[kmb]?`,
    'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozens?|half|third|twice|doubled?|tripled?',
    'deux|trois|quatre|cinq|sept(?!\\.)|huit|dix|vingt|moitie|zwei|drei|vier|funf|sechs|sieben|zehn|halfte|dos|tres|cuatro|cinco|seis|siete|diez|mitad',
    'hundreds?|thousands?|[bm]illi(?:on|ard)(?:e?[sn]?)|trillions?|millon(?:es)?|mille|mil|cent|hundert|tausend|percent',
  ],
  'gi',
);
const NEGATIONS =
  /\b(?:not|no|never|none|nobody|nothing|neither|nor|without|cannot|pas|jamais|aucune?|rien|sans|nicht|nie(?:mals|mand)?|kein\w{0,2}|ohne|nunca|nadie|nada|ningun[oa]?|sin)\b|n't\b/gi;
// Words that turn a claim around without being a negation.
const DIRECTIONS = anyOf(
  [
    'more|less|fewer|most|least|higher|lower|highest|lowest|above|below|against|up|down|first|last(?! (?:night|week|month|year))|r[io]s(?:e[sn]?|ing)|f[ae]ll(?:s|en|ing)?|(?:in|de)creas\\w{1,3}|raised|lowered|cut|minus|dollars?|euros?|pounds?|won|lost|only|all|every|always',
    'plus|moins|contre|mehr|weniger|gegen|mas|menos|contra',
    // "Roe said that tolls rose" is true even if they fell.
    'said|stated|claimed|claims|wrote|according to',
    'false(?:ly)?|true|wrongly|correctly|debunked|confirmed|misleading|allegedly',
  ],
  'gi',
);

const SIGNS: Record<string, string> = { $: 'dollars', '€': 'euros', '£': 'pounds' };

function matches(text: string, pattern: RegExp): string[] {
  return (
    fold(text)
      .toLowerCase()
      .replace(/ ?(?:%|per cent\b)/g, ' percent')
      .replace(/(?<![\w])[-−](?=\d)|[$€£]/g, (sign) => ` ${SIGNS[sign] ?? 'minus'} `)
      .match(pattern) ?? []
  );
}

const quantities = (text: string): string[] =>
  matches(text, QUANTITIES).map((word) => word.replace(/,(?=\d{3}\b)/g, ''));

/** Each negation, as the beginning of the word that it negates. */
function negations(text: string): string {
  const negated = fold(text).split(NEGATIONS).slice(1);
  return JSON.stringify(
    negated.map((rest) =>
      /\b(?!(?:the|for|les|der|die|das|los|las|per)\b|percent)[a-z]{3}/i
        .exec(rest.split(/[.,;]/)[0] ?? '')?.[0]
        .toLowerCase(),
    ),
  );
}

/** Whether a word negates or gives a direction, so that a claim turns on it. */
export function turnsMeaning(word: string): boolean {
  return matches(word, NEGATIONS).length + matches(word, DIRECTIONS).length > 0;
}

/** Whether two wordings have the same figures, negations and words of degree. */
export function sameFigures(a: string, b: string): boolean {
  const outline = (text: string): string =>
    JSON.stringify([quantities(text), negations(text), matches(text, DIRECTIONS)]);
  return outline(a) === outline(b);
}

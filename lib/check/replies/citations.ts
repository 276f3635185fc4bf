import type { Citation } from '@/lib/check/assess/judgement';
import type { Stance } from '@/lib/support/schema';

const NUMBERS = String.raw`\d{1,3}(?:(?: ?[,;&–-] ?|,? and )\d{1,3}){0,9}`;
const LABEL = '(?:passages?|sources?) ';
const BRACKETED = String.raw`[\[【](?:${LABEL})?(${NUMBERS})(?:[:,]? ?([a-z ]{5,20}))?[\]】]`;
const CITATION = new RegExp(String.raw`${BRACKETED}|\b${LABEL}(${NUMBERS})(?![\d%]|[.,]\d)`, 'gi');

// A passage that is named only to be dismissed is no source.
const SET_ASIDE =
  /^[^.;]{0,30}?(?:irrelevant|unrelated|not (?:directly )?(?:relevant|related|mention|address|bear)|n't (?:mention|address)|says? nothing)/i;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const BY_ORDINAL = new RegExp(String.raw`\b(${ORDINALS.join('|')}) passage\b`, 'gi');

function numbersIn(list: string): number[] {
  return [...list.matchAll(/(\d+)(?: ?[–-] ?(\d+))?/g)].flatMap(([, from, to]) => {
    const length = Math.min(20, Math.max(1, Number(to ?? from) - Number(from) + 1));
    return Array.from({ length }, (_, offset) => Number(from) + offset);
  });
}

function stanceIn(words: string): Stance | null {
  if (/^(?: ?(?:also|both|all|directly|clearly))? ?(?:contradict|refute|disprove)/i.test(words))
    return 'contradicts';
  return /^(?: ?(?:also|both|all|directly|clearly))? ?(?:support|confirm)/i.test(words) ? 'supports' : null;
}

/** The passages that an explanation cites. A number that names none is no citation. */
export function readCitations(explanation: string, passageCount: number): Citation[] {
  const text = explanation.replace(
    BY_ORDINAL,
    (_, ordinal: string) => `passage ${ORDINALS.indexOf(ordinal.toLowerCase()) + 1}`,
  );
  const stances = new Map<number, Set<Stance>>();
  for (const match of text.matchAll(CITATION)) {
    const end = match.index + match[0].length;
    // "[1] confirms the date" is about the date, so a verb outside the brackets counts only with the claim as its object.
    const verb = /^[a-z ]{5,24}(?= (?:it|this|the (?:statement|claim))\b)/i.exec(
      text.slice(end, end + 48),
    )?.[0];
    const stance = stanceIn(match[2] ?? verb ?? '');
    if (!stance && SET_ASIDE.test(text.slice(end, end + 60))) continue;
    for (const number of numbersIn(match[1] ?? match[3] ?? '')) {
      if (number < 1 || number > passageCount) continue;
      stances.set(number, new Set([...(stances.get(number) ?? []), ...(stance ? [stance] : [])]));
    }
  }
  return [...stances]
    .sort(([a], [b]) => a - b)
    .map(([number, said]) => ({ number, stance: said.size === 1 ? ([...said][0] ?? null) : null }));
}

/** Leaves plain numbers in the brackets, and drops those that name no passage. */
export function tidyCitations(explanation: string, passageCount: number): string {
  if (passageCount === 0) return explanation;
  return explanation.replace(
    new RegExp(`( ?)${BRACKETED}`, 'gi'),
    (whole, space: string, list: string, words?: string) => {
      if (words && !stanceIn(words)) return whole;
      const valid = numbersIn(list).filter((number) => number >= 1 && number <= passageCount);
      return valid.length > 0 ? `${space}[${valid.join(', ')}]` : '';
    },
  );
}

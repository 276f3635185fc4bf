import { anyOf, type Language } from './text';

/** What a claim leans on without giving it. `claim` means that it states nothing at all. */
export type Gap = 'claim' | 'speaker' | 'subject' | 'place' | 'date';

const OPENING = String.raw`^\W{0,3}`;

function opensWith(patterns: string[]): RegExp {
  return new RegExp(String.raw`${OPENING}(?:${patterns.join('|')})\b`, 'i');
}

const RULES: Record<Language, [Gap, RegExp][]> = {
  en: [
    ['speaker', anyOf(["(?<!War |[A-Z][a-z]{2,12} (?=I\\b[^']))I|[Mm]y"], '')],
    ['speaker', opensWith(['says (?:s?he|his|her)', 'we|our'])],
    ['subject', opensWith(['s?he|they|his|her|their', '(?:this|that|these|those) (?:is|was|are|were)'])],
    [
      'subject',
      opensWith([
        'the (?:senator|governor|mayor|minister|candidate|bill|company) (?:said|has|is|was|will|would|voted)',
      ]),
    ],
  ],
  fr: [['subject', opensWith(['je|nous|elles?|ils'])]],
  de: [['subject', opensWith(['ich|wir|er|sie'])]],
  es: [['subject', opensWith(['yo|nosotros|ell[ao]s?'])]],
};

function statesNothing(text: string): boolean {
  return !/\p{L}/u.test(text) || /^[^.!]*\?\W{0,3}$/.test(text) || /^[\p{sc=Latin}\p{P}]+$/u.test(text);
}

export function findGaps(folded: string, language: Language): Gap[] {
  if (statesNothing(folded)) return ['claim'];
  return [...new Set(RULES[language].filter(([, rule]) => rule.test(folded)).map(([gap]) => gap))];
}

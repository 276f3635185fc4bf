import nlp from 'compromise';
import { isA, taggedWords, textOf, type Word } from '@/lib/text/grammar';
import { wordsIn } from '@/lib/text/words';
import { citedPage, pageOf } from '../pages';
import type { Page } from '../row';
import type { Sets } from '../sets';

/** The main clause of a real sentence, which states a fact and hedges nothing. */
export interface Fact {
  page: Page;
  /** The sentence's index in its page. */
  at: number;
  /** As it is written inside a sentence. An article's "he" or "she" is replaced by its title. */
  subject: string;
  isPerson: boolean;
  verb: string;
  rest: string;
  /** Only for an act in the simple past. */
  forms?: { base: string; ing: string; done: string };
}

export interface Corpus {
  pages: Page[];
  facts: Fact[];
  people: string[];
  quotations: string[];
}

const IRREGULAR = new Map(
  `won win won,took take taken,made make made,gave give given,wrote write written,left leave left,led lead led,
  sold sell sold,bought buy bought,built build built,held hold held,met meet met,sent send sent,paid pay paid,
  spent spend spent,ran run run,began begin begun,became become become,went go gone,broke break broken,
  drove drive driven,flew fly flown,taught teach taught,fought fight fought,brought bring brought,lost lose lost,
  threw throw thrown,chose choose chosen,spoke speak spoken,fell fall fallen,rose rise risen,kept keep kept`
    .split(/,\s*/)
    .map((line) => line.split(' '))
    .map(([past = '', base = '', done = '']) => [past, { base, done }]),
);
const UNSURE =
  /\b(?:sa(?:id|ys?|ying)|told|alleg\w*|claim\w*|report\w*|accus\w*|may|might|could|would|should|will|if|not|no|never|plan\w*|hop\w+|expect\w*|believ\w+|thought|suggest\w*|appear\w*|seem\w*|likely|den(?:y|ied|ies)|want\w*|tried|noted|added|stated|argued|explained|asked|according|I|we|you|our|my|your|us)\b/i;
const TIME = '(?:(?:early|late) )?(?:[A-Z][a-z]+ (?:\\d{1,2}, )?)?\\d{4}';
const OPENING_TIME = new RegExp(`^(In|On) (${TIME}),? (.*)`);
const CLAUSE_END =
  /,(?! \d{4}\b|\d)|[;:(]| [-–—]+ | (?:but|which|who|whom|whose|when|where|while|after|before|because|although|though|since|until|despite)\b|\.$/;
const LEANING =
  /^(?:this|these|that|those|it|its|they|their|his|her|he|she|there|both|such|other|another|each|one|some|many|most|all|few|several|then|also|however|later|now|here|what|today|yesterday|last|next|first)\b/i;
const FULL_NAME = /^\p{Lu}\p{Ll}{2,} \p{Lu}\p{Ll}{2,}$/u;

const isTensed = (word: Word | undefined): boolean =>
  isA(word, 'PastTense', 'Copula', 'Modal') ||
  /^(?:has|have|had)$/.test(word?.text ?? '') ||
  (isA(word, 'PresentTense') && !isA(word, 'Gerund', 'Infinitive'));

function formsOf(past: string, known: Set<string>): Fact['forms'] {
  const verb = nlp(past);
  verb.tag('PastTense');
  const regular = past.endsWith('ed') ? { base: verb.verbs().toInfinitive().text(), done: past } : undefined;
  const forms = IRREGULAR.get(past) ?? regular;
  if (!forms || forms.base === past || !known.has(forms.base)) return undefined;
  const { base } = forms;
  const ing = [`${base}${base.at(-1)}ing`, `${base.replace(/e$/, '')}ing`].find((form) => known.has(form));
  return ing ? { ...forms, ing } : undefined;
}

/** `known` holds the words that are written in lower case somewhere. `hero` is the person whom the page is about. */
function factOf(page: Page, at: number, known: Set<string>, hero: string | undefined): Fact | undefined {
  const sentence = (page.sentences[at] ?? '').replace(/ \([^()]*\)/g, '');
  if (!/^[A-Z][^"“”‘[\]|#*@]{25,260}\.$/.test(sentence) || / '/.test(sentence)) return undefined;
  const [, preposition, time, untimed = sentence] = OPENING_TIME.exec(sentence) ?? [];
  const main = hero ? untimed.replace(/^s?he\b/i, hero) : untimed;
  const end = main.search(CLAUSE_END);
  const whole = taggedWords(main);
  let words = whole.slice(0, taggedWords(main.slice(0, end)).length);
  const verbAt = words.findIndex(isTensed);
  const second = words.findIndex((word, at) => at > verbAt + 2 && isTensed(word));
  if (second > 0 && words[second - 1]?.text !== 'and') return undefined;
  if (second > 0) words = words.slice(0, second - 1);
  const [subject, verb, rest] = [words.slice(0, verbAt), words[verbAt], words.slice(verbAt + 1)];
  if (!verb || verbAt < 1 || verbAt > 7 || rest.length < 3 || words.length > 22) return undefined;
  const clause = textOf(words);
  if (UNSURE.test(clause) || LEANING.test(clause) || /\b(?:that|how|what|also|then|this)\b/.test(clause))
    return undefined;
  if (!isA(subject[0], 'Determiner', 'Noun', 'Adjective') || !isA(subject.at(-1), 'Noun')) return undefined;
  if (subject.some((word) => isA(word, 'Pronoun', 'Verb', 'Date')) || isA(subject.at(-1), 'Possessive'))
    return undefined;
  if (!isA(rest.at(-1), 'Noun', 'Value', 'Date') || !/^[a-z]+$/.test(verb.text)) return undefined;
  // A comma inside a list, or after a participle, does not end the clause.
  if (
    /^, \S+(?: \S+)?(?:,| and| or) /.test(main.slice(end)) ||
    (rest[0]?.text === 'by' && !isA(verb, 'Copula'))
  )
    return undefined;
  const named = textOf(subject).trim();
  const isName =
    isA(subject[0], 'Person', 'Place', 'Organization') ||
    /^[A-Z]\S* (?:and |of )?(?:the )?[A-Z]/.test(named) ||
    page.title.includes(named) ||
    page.sentences.some((text) => text.includes(` ${subject[0]?.text} `));
  const common = /^(?:The|An?) /.test(named) || (!isName && known.has(subject[0]?.text.toLowerCase() ?? ''));
  const ending = textOf(rest).replace(/[^\p{L}\p{N}%]+$/u, '');
  const isPerson = named === hero || subject.every((word) => isA(word, 'Person'));
  return {
    page,
    at,
    subject:
      common && !isPerson && !hero?.includes(named) ? named.charAt(0).toLowerCase() + named.slice(1) : named,
    isPerson,
    verb: verb.text,
    rest: time ? `${ending} ${preposition?.toLowerCase()} ${time}` : ending,
    forms: isA(verb, 'PastTense') ? formsOf(verb.text, known) : undefined,
  };
}

/** The real sentences that contrast pairs are made from. */
export function corpusOf({ articles, bump, wice, factcg }: Sets): Corpus {
  const news = new Set([
    ...bump.map(({ article }) => article),
    ...factcg.filter((row) => row.supported).map(({ doc }) => doc),
  ]);
  const encyclopedia = articles.map(({ title, text }) => pageOf(text, title));
  const pages = [
    ...encyclopedia,
    ...[...news].map((text) => pageOf(text)),
    ...wice.map(({ page }) => ({ title: '', sentences: citedPage(page).sentences.slice(0, 80) })),
  ];
  const sentences = [...new Set(pages.flatMap((page) => page.sentences))];
  const known = new Set(sentences.flatMap(wordsIn).filter((word) => /^[a-z]+$/.test(word)));
  const facts = pages.flatMap((page) => {
    const aboutPerson =
      page.sentences.filter((text) => /^S?he /i.test(text)).length > page.sentences.length / 12;
    const hero = aboutPerson && FULL_NAME.test(page.title) ? page.title : undefined;
    return page.sentences.flatMap((_, at) => factOf(page, at, known, hero) ?? []);
  });
  const names = sentences.flatMap(
    (text) => text.match(/(?<=[a-z,] )[A-Z][a-z]+ [A-Z][a-z]+(?=,| [a-z])/g) ?? [],
  );
  const isPerson = (name: string): boolean =>
    name.split(' ').every((word) => !known.has(word.toLowerCase())) && nlp(name).has('^#FirstName #Person$');
  return {
    pages,
    facts: [...new Map(facts.map((fact) => [`${fact.verb} ${fact.rest}`, fact])).values()],
    people: [...new Set(names)].filter((name) => FULL_NAME.test(name) && isPerson(name)),
    quotations: sentences.flatMap((text) => /^["“]([A-Z][^"“”.?!]{25,120}),["”]/.exec(text)?.[1] ?? []),
  };
}

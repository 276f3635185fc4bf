import { isA, taggedWords } from './grammar';
import { namesIn } from './names';
import { sentencesOf } from './sentences';
import { wordsIn } from './words';

// Who says a quotation, in English. It gives a name only where the text leaves no choice.

const SAYS =
  /^(?:sa(?:id|ys)|t(?:old|ells)|add(?:ed|s)|wr(?:ote|ites)|(?:ask|warn|insist|explain|respond|recall|claim|call|comment|counter|remark|shout|post|admitt?|maintain)(?:ed|s)|(?:argu|not|stat|describ|continu|declar|observ|conced|promis|announc|conclud|acknowledg)e[ds]|repli(?:ed|es))$/;
const PRONOUN = /^(?:s?he|they)$/i;
const MARK = /["“”«»„]|(?<!\p{L})['‘]|(?<=[.,!?])['’]/gu;
// It stands for each character of a quotation, so that places hold.
const QUOTED = '\ue000';
const LOOK_BACK = 4;

export interface Attribution {
  /** Null where the speaker is only described, or may be one of several. */
  name: string | null;
  /** The name may be no person's, so it can bear a claim out and not rule one out. */
  isGuess?: boolean;
  /** The sentence that names them, without its quotations. */
  tag: string;
  /** Where that sentence starts. */
  from: number;
}

/** The text with its quotations blanked. One that is still open ends with its paragraph. */
function masked(paragraph: string): string {
  let [done, from, open] = ['', 0, -1];
  for (const { 0: mark, index } of paragraph.matchAll(MARK)) {
    const opens =
      /[“«„‘]/.test(mark) || (/["']/.test(mark) && /^[\s([—–:]?$/.test(paragraph[index - 1] ?? ''));
    const isInner = open >= 0 && /['‘’]/.test(mark) !== /['‘]/.test(paragraph[open] ?? '');
    if (opens && open < 0) open = index;
    else if (!opens && !isInner && (open >= 0 || from === 0)) {
      const start = Math.max(open, 0);
      done += paragraph.slice(from, start) + QUOTED.repeat(index + 1 - start);
      [from, open] = [index + 1, -1];
    }
  }
  return (
    done +
    (open < 0 ? paragraph.slice(from) : paragraph.slice(from, open) + QUOTED.repeat(paragraph.length - open))
  );
}

/** The person or body that a phrase opens with, or that ends a description such as "the mayor, Ada Roe". */
function nameIn(phrase: string): string | null {
  const text = phrase.replace(/\b(\p{Lu}\p{Ll}{1,3})\.(?= \p{Lu})/gu, '$1');
  const names = namesIn(text.replace(/^\p{Ll}/u, 'x $&'), 'en').map(({ text: name }) => name);
  const isHead = (name: string): boolean => {
    const [before = '', after = ''] = text.split(name);
    // "Introducing the report, …" has its capital only for opening the sentence.
    const isVerb = !before && /^ \p{Ll}/u.test(after) && isA(taggedWords(name.toLowerCase())[0], 'Gerund');
    return (
      !isVerb &&
      !/['’]s?$/.test(name) &&
      !/\b(?:of|for|at|from|in|on|to|with|by|near)(?: the)? $/i.test(before) &&
      !/^['’]|^ (?!(?:of|for|at|from|in|on|who|later|also|then|has|had|was|is|\w+ly|\w+ed)\b)\p{Ll}+,? \p{Lu}/u.test(
        after,
      )
    );
  };
  return names.find(isHead) ?? null;
}

type Speaker = { phrase: string; isPronoun: boolean };

/** The words that a verb of saying has as its subject, in a sentence whose quotations are blanked. */
function taggedSpeaker(sentence: string): Speaker | null {
  for (const piece of sentence.split(new RegExp(`${QUOTED}+`))) {
    const words = piece.trim().split(' ');
    const verb = words.findIndex((word) => SAYS.test(word.replace(/\W+$/, '')));
    const according = /according to (.+)/i.exec(piece)?.[1];
    if (verb < 0 && !according) continue;
    const subject = words.slice(0, Math.max(verb, 0)).join(' ').replace(/^\W+/, '');
    const phrase = verb < 0 ? (according as string) : subject || words.slice(verb + 1).join(' ');
    const own = wordsIn(phrase);
    return {
      phrase,
      isPronoun: [own[0], ...(subject ? own.slice(-2) : [])].some((word) => PRONOUN.test(word ?? '')),
    };
  }
  return null;
}

/** The name that a claim gives its quotation to. Null if it gives none. */
export function speakerIn(claim: string): string | null {
  const speaker = taggedSpeaker(masked(claim));
  const name = speaker && !speaker.isPronoun ? nameIn(speaker.phrase) : null;
  // A lone word may have its capital only for opening the sentence: "Police said".
  const isCommon =
    name &&
    !name.includes(' ') &&
    claim.startsWith(name) &&
    !isA(taggedWords(`and ${name.toLowerCase()}`)[1], 'Singular', 'ProperNoun');
  return isCommon ? null : name;
}

const hasTag = (name: string, ...tags: string[]): boolean =>
  taggedWords(`by ${name}`).some((word) => isA(word, ...tags));
export const isPerson = (name: string): boolean => hasTag(name, 'Person');

/** The names that are people's, or that may be. */
function peopleIn(sentence: string): string[] {
  const mayBe = (name: string): boolean =>
    name.includes(' ') &&
    !hasTag(name, 'Place', 'Organization', 'Date') &&
    !/\b(?:the|at|in|on|a) $/i.test(sentence.split(name)[0] ?? '');
  return namesIn(sentence, 'en').flatMap(({ text }) => (isPerson(text) || mayBe(text) ? text : []));
}

/** Who says the quotation that starts at `at`. Paragraphs have a blank line between them. */
export function speakerOf(whole: string, at: number): Attribution {
  const start = Math.max(0, whole.lastIndexOf('\n\n', Math.max(0, at - 1_500)));
  const end = whole.indexOf('\n\n', at);
  let offset = start;
  const sentences = whole
    .slice(start, Math.min(end < 0 ? whole.length : end, at + 1_500))
    .split('\n\n')
    .flatMap((paragraph, number) => {
      const [blanked, first] = [masked(paragraph), offset];
      offset += paragraph.length + 2;
      // A sentence that starts inside a quotation belongs to the one that opened it.
      const starts = sentencesOf(paragraph)
        .map(({ index }) => index)
        .filter((index) => !(blanked[index] === QUOTED && blanked[index - 1] === QUOTED));
      return starts.map((index, place) => ({
        text: blanked.slice(index, starts[place + 1]),
        from: first + index,
        number,
      }));
    });
  const own = sentences.findLastIndex(({ from }) => from <= at);
  const unsure = { name: null, tag: '', from: at };
  const isBare = (text = ''): boolean => !/\p{L}/u.test(text);
  const next = sentences[own + 1];
  // An untagged quotation may be followed by its tag: “It is late.” Roe said so on Monday.
  if (
    isBare(sentences[own]?.text) &&
    sentences[own - 1]?.number !== sentences[own]?.number &&
    next &&
    next.number === sentences[own]?.number
  )
    return speakerOf(whole, next.from);

  for (const { text, from } of sentences.slice(Math.max(0, own - LOOK_BACK), own + 1).reverse()) {
    if (isBare(text)) continue;
    const tag = text.replaceAll(QUOTED, '');
    const speaker = taggedSpeaker(text);
    if (speaker?.isPronoun || (!speaker && /^\W*(?:s?he|they|his|her)\b/i.test(tag))) continue;
    const words = taggedWords(tag);
    const verb = words.findIndex(
      (word, place) => place > 0 && isA(word, 'PastTense', 'PresentTense', 'Copula'),
    );
    const name = nameIn(
      speaker?.phrase ?? tag.slice(0, verb < 0 ? undefined : tag.indexOf(words[verb]?.text ?? '')),
    );
    const others = peopleIn(tag).filter((other) => !name || !(other.includes(name) || name.includes(other)));
    // Its own tag settles it. A sentence before it does only if it names one person.
    if (from === sentences[own]?.from || (speaker && text.includes(QUOTED))) return { name, tag, from };
    if (name) return others.length === 0 ? { name, tag, from } : unsure;
    const [only, second] = others;
    // In "The mayor met Ada Roe", "she" may be either.
    const lead = taggedWords(tag.split(only ?? '')[0] ?? '');
    const actor = lead.findLastIndex((word) => isA(word, 'Actor'));
    const isRival =
      actor >= 0 &&
      !lead.slice(actor).some(({ post }) => post.includes(',')) &&
      lead.slice(actor).some((word) => isA(word, 'Verb'));
    if (only && !second && !speaker && !isRival) return { name: only, tag, from, isGuess: !isPerson(only) };
    if (speaker || only) return unsure;
  }
  return unsure;
}

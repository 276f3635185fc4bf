import { isA, isFiniteVerb, taggedWords, textOf, type Word } from './grammar';
import { partsMarkedBy } from './parts';

const MOST_PARTS = 3;

/** A subject, a verb and more, with no clause inside it that the next words might belong to. */
function isWholeClause(words: Word[], hasSubject: boolean): boolean {
  const verb = words.findIndex(isFiniteVerb);
  const rest = words.slice(verb).filter((word) => !isA(word, 'Verb'));
  const nested = rest.some((word) => /^(?:that|which|who|whose|where)$/.test(word.text));
  return (hasSubject ? verb >= 0 : verb > 0) && rest.length > 0 && !nested;
}

/** The statements that an English claim joins, in its own words, with a shared subject in brackets. Empty if it is one. */
export function claimParts(claim: string): string[] {
  const words = taggedWords(claim);
  const clauses: Word[][] = [[]];
  for (const [at, word] of words.entries()) {
    const clause = clauses.at(-1) as Word[];
    const after = words.slice(at + 1);
    const next = after.find((one) => !isA(one, 'Adverb'));
    const paused = /[,;]/.test(clause.at(-1)?.post ?? '');
    const opensClause =
      isFiniteVerb(next) ||
      (after.some(isFiniteVerb) && (paused || (isA(next, 'Pronoun') && !isA(next, 'Possessive'))));
    if (
      isA(word, 'Conjunction') &&
      /^(?:and|but)$/.test(word.text) &&
      opensClause &&
      isWholeClause(clause, clauses.length > 1)
    )
      clauses.push([]);
    else clause.push(word);
  }
  if (clauses.length === 1 || clauses.length > MOST_PARTS) return [];
  // After "Roe met Doe", nobody can tell who "he" is.
  const namesAnother = (clause: Word[]): boolean =>
    clause
      .slice(clause.findIndex(isFiniteVerb))
      .some((word) => isA(word, 'ProperNoun') && !isA(word, 'Place'));
  if (clauses.some((clause, at) => isA(clauses[at + 1]?.[0], 'Pronoun') && namesAnother(clause))) return [];
  let subject = '';
  const lines = clauses.map((clause, at) => {
    const lead = clause.slice(0, clause.findIndex(isFiniteVerb)).filter((word) => !isA(word, 'Adverb'));
    const [first, ...rest] = clause as [Word, ...Word[]];
    if (at > 0 && lead.length === 0) return `${subject} ${textOf(clause)}`;
    if (at > 0 && /^(?:s?he|it|they)$/.test(first.text)) return `${first.text} [${subject}] ${textOf(rest)}`;
    subject = textOf(lead).replace(/[\s,]+$/, '');
    return textOf(clause);
  });
  return partsMarkedBy(claim, lines) ?? [];
}

import type { Gate } from '@/lib/check/schema';
import { withoutJson } from './json';
import { plain, toNumber } from './text';
import { unwrap } from './unwrap';

const NUMBER = String.raw`["'“\[(]?(\d?[.,]\d{1,2}|1[/⁄]2|\d{1,3})["'”\])]?`;
const LABEL = `(?:answer|rating|score|verdict|response|output|result|number|truthfulness|réponse|antwort|respuesta)"?(?: is| would be| should be)? ?[:=]? ?`;
// What may follow an answer: not "1 in 5", "0 or 1" or "1,000".
const END = String.raw`(?!(?: ?\([^)]{0,40}\))?,? (?:to|or|and) \d)(?= ?$|[.,:;!。](?: |$)| ?\(| [-–—=] (?!\d)| (?:true|false)\b)`;
const ALONE = new RegExp(String.raw`^${NUMBER}[.!。]?(?: ?\([^)\d]{1,40}\)\.?)?$`, 'i');
const OPENING = new RegExp(`^${NUMBER}${END}`, 'i');
const LABELLED = new RegExp(
  String.raw`(?:^\|? ?"?|[.!?] |\b(?:the|my|final|correct) )${LABEL}${NUMBER}${END}`,
  'gi',
);
const WORD_FIRST = new RegExp(`^(?:true|false|unsure|uncertain)[ :=–—-]{1,3}${NUMBER}[.!]?$`, 'i');
// Whatever leads up to it, an answer that ends a sentence is a candidate. It can only disagree.
const CLOSING = /(?<![\w.,/-])(0[.,]5|0|1)(?=[.!]?$|[.!] )/g;

const TRUTH_WORD =
  /\b(not |n't )?(?:(true|correct|accurate|vrai|wahr)e?|false|incorrect|inaccurate|faux|fausse|falsch)\b/i;
const DOUBT =
  /\b(?:(?:can ?not|can't|unable to) (?:be )?(?:verif|determin|confirm|tell|say)|unverifi|unsure|uncertain|not (?:sure|certain)|(?:not enough|insufficient|lack(?:s|ing| of)?)(?: \w+){0,2} (?:context|information))/i;

function readNumber(text: string): number {
  return /[/⁄]/.test(text) ? 0.5 : toNumber(text);
}

/** "1 (false)" and "0 (cannot be verified)" each say two things, and neither can be trusted. */
function isUndercut(text: string, answer: 0 | 1): boolean {
  const gloss = /(?<![\d.])[01](?:\.0)? ?(?:\(([^)\n]*)|[:=–—-] ?([^\n.]*))|^(\p{L}+)[ :=–—(-]+[01]/u.exec(
    text,
  );
  const statement =
    /^\W{0,3}[01]\W{1,4}(?:(?:th(?:e|is) (?:statement|claim)|it|this) is )?(?:not )?(?:true|false)\b/i.exec(
      text,
    );
  const [said, negation, isTrue] = TRUTH_WORD.exec(gloss?.[0] ?? statement?.[0] ?? '') ?? [];
  if (said) return (Boolean(isTrue) !== Boolean(negation)) !== (answer === 1) || DOUBT.test(gloss?.[0] ?? '');
  // Words after the number may say what it means, so they must say true or false.
  const rest = /^\W{0,3}[01](?:\.0)?\W+(\p{L}.*)/su.exec(text)?.[1] ?? '';
  const saysIt = rest.split(/[.!\n]/).some((sentence) => {
    const [found, not, affirms] = TRUTH_WORD.exec(sentence) ?? [];
    return (
      found && !/\b(?:if|whether)\b/i.test(sentence) && (Boolean(affirms) !== Boolean(not)) === (answer === 1)
    );
  });
  return gloss?.[1] !== undefined || DOUBT.test(text) || (rest !== '' && !saysIt);
}

/** Null unless every candidate in the reply is the same one of 0, 0.5 and 1, and `unclear` if its words may change that. */
export function readGate(reply: string): Gate | 'unclear' | null {
  const text = plain(withoutJson(unwrap(reply)));
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const [first = '', ...rest] = lines;
  // A numbered list, or the scale repeated back, opens with a number that is no answer.
  const opensList = rest.some((line) => /^(?:[012]|0\.5)(?:[.):]| [-–=]) \S/.test(line));
  const found = [
    opensList && !ALONE.test(first) ? undefined : OPENING.exec(first)?.[1],
    ...lines.flatMap((line) =>
      [ALONE.exec(line), WORD_FIRST.exec(line), ...line.matchAll(LABELLED)].map((match) => match?.[1]),
    ),
  ].filter((number) => number !== undefined);
  const closing = lines.flatMap((line) => [...line.matchAll(CLOSING)].map(([number]) => number));
  const answers = new Set([...found, ...closing].map(readNumber));
  const [answer] = answers;
  if (found.length === 0 || answers.size !== 1) return null;
  if (answer === 0.5) return answer;
  if (answer !== 0 && answer !== 1) return null;
  return isUndercut(text, answer) ? 'unclear' : answer;
}

export function parseGate(reply: string): Gate | null {
  const gate = readGate(reply);
  return gate === 'unclear' ? null : gate;
}

import type { Entailment } from '@/lib/check/interfaces';
import type { StepOf } from '@/lib/check/schema';
import { sharesSubject } from '@/lib/support/subject';
import { compareFigures, inWordsOfSource } from '@/lib/text/figures/compare';
import { isA, taggedWords } from '@/lib/text/grammar';
import { sureLanguageOf } from '@/lib/text/words';

type Finding = Pick<StepOf<'reading'>, 'supports' | 'contradicts' | 'cautions' | 'mismatches'>;
type Caution = Finding['cautions'][number];

export interface Reader {
  /** That of the claim. */
  language: string;
  read(text: string, claim: string): Promise<Entailment>;
}

const [FACT, RUMOUR] = ['This is an established fact.', 'This is about a rumor, myth or social media claim.'];
const LEAST_LEAN = 0.15;
// Where a clause is reported, a slight lean is enough.
const LEAST_LEAN_IF_REPORTED = 0.03;
const ENDS_IN_QUESTION = /\?["'”’»)\s]*$/;

/** How far the model leans towards calling a text hearsay, from -1 to 1. */
async function leanOf(text: string, { read }: Reader): Promise<number> {
  const [fact, rumour] = [await read(text, FACT), await read(text, RUMOUR)];
  return Math.max(rumour.supports - fact.supports, fact.contradicts - rumour.contradicts);
}

/** The model takes "Posts say that X" as support for X, but when asked, finds it more like hearsay than X itself. */
export async function onlyRetells(text: string, claim: string, reader: Reader): Promise<boolean> {
  const reported = taggedWords(text).some(
    (word, at, words) => word.text === 'that' && isA(words[at - 1], 'Verb'),
  );
  const lean = await leanOf(text, reader);
  return (
    lean >= (reported ? LEAST_LEAN_IF_REPORTED : LEAST_LEAN) &&
    lean - (await leanOf(claim, reader)) >= LEAST_LEAN_IF_REPORTED
  );
}

/** The model's reading of one text, with what code finds that the model is known to miss. */
export async function readText(text: string, claim: string, { language, read }: Reader): Promise<Finding> {
  const textLanguage = (await sureLanguageOf(text)) ?? language;
  if (language === 'en' && textLanguage !== 'en')
    return { supports: 0, contradicts: 0, cautions: ['other-language'] };

  const { mismatches, respelled } = compareFigures(claim, text, { claim: language, passage: textLanguage });
  const differing = mismatches.filter(({ source }) => source);
  const found: [Caution, boolean][] = [
    // Words can be compared only within one language.
    [
      'other-subject',
      textLanguage === language && !sharesSubject(text, claim, language, differing.length > 0),
    ],
    ['other-time', differing.some(({ kind }) => kind !== 'amount')],
    ['asked', ENDS_IN_QUESTION.test(text)],
  ];
  // Code has found these amounts equal, so the model is not left to convert or round them.
  const aligned = inWordsOfSource(claim, respelled);
  const cautions = found.filter(([, applies]) => applies).map(([caution]) => caution);
  return { ...(await read(text, aligned)), cautions, mismatches };
}

import { isFromMemory, isVerdict, relatedPassages } from '@/lib/check/assess';
import type { Assessment, Check, Quote } from '@/lib/check/schema';
import { otherModelOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import { oneLine } from '@/lib/text/one-line';
import { answerTexts } from './context-answers';
import { boundNote } from './error-rate';
import { steeringLines } from './steering';
import { basisNote, correctionText, reasonText, scoredHeadline } from './verdict';
import { faultText, warningTexts } from './warnings';

const MOST_RELATED = 3;

export function quoteDetails({
  title,
  publisher,
  date,
  stance,
  fault,
  rating,
  unverified,
  snippet,
}: Quote): string {
  return [
    title,
    publisher,
    date,
    stance && (stance === 'supports' ? t('supports') : t('contradicts')),
    fault && t('related: {reason}', { reason: faultText(fault) }),
    rating && t('rated “{rating}”', { rating }),
    unverified ? t('unverified') : snippet && t('search snippet only'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** All that a copy of the check must say under its headline. */
export function findings(assessment: Assessment): string[] {
  return [
    reasonText(assessment),
    ...warningTexts(assessment),
    // The entailment model's explanation is the quote that follows.
    assessment.judge === 'prompts' &&
      assessment.explanation &&
      t('Analysis: {text}', { text: assessment.explanation }),
    assessment.correction &&
      t('Suggested correction: {sentence}', { sentence: correctionText(assessment) ?? '' }),
    isVerdict(assessment.outcome) && assessment.rule?.bound && boundNote(assessment.rule.bound),
  ].filter((text): text is string => Boolean(text));
}

/** The check as plain text, for the clipboard and the terminal. No text of a page or a model begins a line. */
export function summary(check: Check, model: string): string {
  const { input, assessment } = check;
  const related = relatedPassages(check.steps, assessment).slice(0, MOST_RELATED);
  const describe = (source: Quote): string =>
    [`[${source.number}]`, quoteDetails(source), source.quote && `“${source.quote}”`, source.url]
      .filter(Boolean)
      .join(' ');
  return [
    `“${input.claim}”`,
    assessment.checkedAs && t('Checked as: {claim}', { claim: assessment.checkedAs }),
    ...answerTexts(input),
    scoredHeadline(assessment),
    isFromMemory(assessment) && basisNote(check),
    ...findings(assessment),
    ...assessment.quotes.map(describe),
    ...related.map(({ title, quote, url }) =>
      [t('Related:'), title, quote && `“${quote}”`, url].filter(Boolean).join(' '),
    ),
    ...steeringLines(check.steps),
    assessment.outcome !== 'error' &&
      `${isFromMemory(assessment) ? '' : `${basisNote(check)} `}${t('Checked by Caveat with {model}.', { model: otherModelOf(check.steps) ?? model })}`,
  ]
    .flatMap((line) => (line ? oneLine(line) : []))
    .join('\n');
}

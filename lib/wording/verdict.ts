import { isVerdict } from '@/lib/check/assess';
import type { AbstainReason, Assessment, Check, Doubt, Gate } from '@/lib/check/schema';
import { passagesOf } from '@/lib/check/select-steps';
import { msg, plural, t } from '@/lib/locale/translate';
import { failureText } from './failures';

const ABSTENTIONS: Record<AbstainReason, { title: string; reason: string }> = {
  'no-claim': {
    title: msg('Nothing to check'),
    reason: msg('This does not state a fact. Try a full sentence that could be true or false.'),
  },
  'needs-context': {
    title: msg('Needs context'),
    reason: msg('The claim leans on something that it does not spell out.'),
  },
  uncertain: {
    title: msg('Cannot tell'),
    reason: msg('The model doesn’t know enough to judge this. Look for a primary source.'),
  },
  mixed: {
    title: msg('Mixed or unclear'),
    reason: msg('The model’s rating is too close to call. Try checking one part at a time.'),
  },
  conflict: {
    title: msg('Cannot tell'),
    reason: msg('The model’s two answers disagree, so neither can be trusted. Look for a primary source.'),
  },
  'no-answer': {
    title: msg('Cannot tell'),
    reason: msg('The model declined, or gave no readable rating. Check again, or try another model.'),
  },
};

const DOUBTS: Record<Doubt, string> = {
  language: msg(
    'The on-device checker needs a second download to read this language. Add it in the settings, or read the passages yourself.',
  ),
  length: msg('This is too long for the on-device checker. Highlight one sentence.'),
  unclear: msg('The on-device checker needs a claim that stands alone. Reword it, or paste evidence.'),
  'no-evidence': msg(
    'The on-device checker judges only by evidence, and has none. Search for some, or paste it.',
  ),
  disagreement: msg('One source bears this out and another contradicts it. Compare them.'),
  citation: msg(
    'The passages that the model cited do not bear out its verdict. Read them, or paste better evidence.',
  ),
  uncited: msg('The model cited no passage of this source.'),
  uncovered: msg(
    'The error rate that you chose was not tested on checks of this kind. Read the sources yourself, or check without it.',
  ),
  bound: msg('The model is not sure enough for the error rate that you chose. Look for a primary source.'),
  weak: msg('No passage clearly supports or contradicts this. Read them, or paste better evidence.'),
};

const GAP_QUESTIONS: Record<Assessment['missing'][number], string> = {
  speaker: msg('who said it?'),
  subject: msg('who or what is meant?'),
  place: msg('where?'),
  date: msg('when?'),
  media: msg('what does it show?'),
  claim: msg('what is being claimed?'),
};

/** The one question whose answer would help most. */
export function questionOf({ missing: [gap], question }: Assessment): string | null {
  if (!gap) return null;
  return question?.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase()) ?? t(GAP_QUESTIONS[gap]);
}

export function headline(assessment: Assessment): string {
  const { outcome, reason, failure } = assessment;
  if (!outcome) return t('Checking…');
  const question = reason === 'needs-context' && questionOf(assessment);
  if (question) return t('Needs context: {question}', { question });
  if (outcome === 'true') return t('Likely true');
  if (outcome === 'false') return t('Likely false');
  if (reason) return t(ABSTENTIONS[reason].title);
  if (failure?.kind === 'cancelled') return t('Cancelled');
  if (failure?.kind === 'interrupted') return t('Interrupted');
  if (failure?.kind === 'not-configured') return t('Set-up needed');
  return t('Check failed');
}

/** Why there is no verdict, and what to do next. */
export function reasonText({ reason, doubt, failure }: Assessment): string | null {
  if (doubt && reason !== 'no-claim') return t(DOUBTS[doubt]);
  return reason ? t(ABSTENTIONS[reason].reason) : failure && failureText(failure);
}

/** An abstention shows no score, which would read as a verdict. */
export function shownScore({ outcome, score }: Assessment): number | null {
  return isVerdict(outcome) ? score : null;
}

export function scoredHeadline(assessment: Assessment): string {
  const score = shownScore(assessment);
  return score === null
    ? headline(assessment)
    : t('{headline} (score {score}/100)', { headline: headline(assessment), score });
}

export function earlyReading(gate: Gate): string {
  if (gate === 0.5) return t('Early reading: unsure');
  return gate === 1 ? t('Early reading: true') : t('Early reading: false');
}

export function basisNote({ steps, assessment: { judge, basis, cited } }: Check): string {
  if (judge === 'entailment') return t('Checked on this device, by evidence alone.');
  const notes: Partial<Record<Assessment['basis'], string>> = {
    sources: plural(cited.length, 'Based on the source cited.', 'Based on the {count} sources cited.'),
    'sources-disagree': t('The sources disagree. Read them before you rely on this.'),
    uncited: t('The model cited none of its passages, so this comes from its memory.'),
    'nothing-found': passagesOf(steps).length
      ? t('Nothing relevant was found: the model cited none of the passages.')
      : t('Nothing relevant was found. Based on the model’s memory.'),
    'search-failed': t('The search failed. Based on the model’s memory.'),
    memory: t('Based on the model’s memory. No sources were consulted.'),
  };
  return notes[basis] ?? '';
}

export function correctionText({ correction }: Assessment): string | null {
  return correction?.map(({ text }) => text).join('') ?? null;
}

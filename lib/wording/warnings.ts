import type { Assessment, CitationFault, RewriteFault, Warning } from '@/lib/check/schema';
import type { MediaKind } from '@/lib/check/signals/kinds';
import { language, msg, t } from '@/lib/locale/translate';
import { failureText } from './failures';
import { questionOf } from './verdict';

const MEDIA_NOUNS: Record<MediaKind, string> = {
  image: msg('an image'),
  video: msg('a video'),
  audio: msg('a recording'),
};

const REWRITE_FAULTS: Record<Exclude<RewriteFault, 'failed'>, string> = {
  none: msg('the model gave none'),
  number: msg('it changed a number'),
  negation: msg('it changed a negation'),
  meaning: msg('it changed the meaning'),
};

const CITATION_FAULTS: Record<Exclude<CitationFault['code'], 'figure'>, string> = {
  'other-time': msg('The source gives its figure for another date.'),
  'same-figures': msg('The source gives the same figure in other words.'),
  'not-entailed': msg('The on-device checker did not find that it settles the claim.'),
};

export function faultText(fault: CitationFault): string {
  if (fault.code !== 'figure') return t(CITATION_FAULTS[fault.code]);
  return fault.source
    ? t('The claim says {claim}; the source says {source}.', {
        claim: fault.claim,
        source: fault.source,
      })
    : t('The claim says {claim}; the source does not state that figure.', { claim: fault.claim });
}

export function warningText(warning: Warning, assessment: Assessment): string {
  const abstained = assessment.outcome === 'abstain';
  switch (warning.code) {
    case 'no-skill':
      return t(
        'This model showed no skill in your test: it did not clearly beat always giving the same answer. Do not rely on this verdict.',
      );
    case 'opinion':
      return t('This is worded like an opinion, which no evidence could settle.');
    case 'hedged':
      return hedgeText(warning.hedge);
    case 'retold':
      return t('A source only retells this claim, which is no evidence for it.');
    case 'figure':
      return faultText(warning);
    case 'part':
      return t('The part that is contradicted: “{part}”', { part: warning.part });
    case 'needs-context': {
      const needs = t('Needs context: {question}', { question: questionOf(assessment) ?? '' });
      return abstained ? needs : `${needs} ${t('The model may have guessed.')}`;
    }
    case 'picture-seen':
      return t('The model saw the picture. Seeing it does not prove when or where it was taken.');
    case 'unseen-media': {
      const media = new Intl.ListFormat(language()).format(warning.media.map((kind) => t(MEDIA_NOUNS[kind])));
      return t('This claim mentions {media}, which the model has not seen.', { media });
    }
    case 'context-unused':
      if (warning.fault === 'failed')
        return t('The claim was checked as it stands, because the request about its context failed.');
      return t('The claim was checked as it stands. No rewrite was used, because {reason}.', {
        reason: t(REWRITE_FAULTS[warning.fault]),
      });
    case 'overturned': {
      const first =
        warning.gate === 1
          ? t('From memory, the model first read this as true.')
          : t('From memory, the model first read this as false.');
      return `${first} ${abstained ? t('The evidence did not bear that out.') : t('The evidence overturned that.')}`;
    }
    case 'search-failed':
      return failureText(warning.failure);
  }
}

/** The warnings in words, each once: all of them, or those with one of `codes`. */
export function warningTexts(assessment: Assessment, ...codes: Warning['code'][]): string[] {
  const wanted = assessment.warnings.filter(({ code }) => codes.length === 0 || codes.includes(code));
  return [...new Set(wanted.map((warning) => warningText(warning, assessment)))];
}

/** Those that must stand beside a verdict even in a list. */
export function chiefWarnings(assessment: Assessment): string[] {
  return warningTexts(
    assessment,
    'no-skill',
    'opinion',
    'hedged',
    'needs-context',
    'picture-seen',
    'unseen-media',
  );
}

export const hedgeText = (hedge: string): string =>
  t('The source has “{hedge}”, and may not state this as fact.', { hedge });

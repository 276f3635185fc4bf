import type { Assessment, Warning } from '@/lib/check/schema';
import type { MediaKind } from '@/lib/check/signals/kinds';
import { language, msg, t } from '@/lib/locale/translate';
import type { Fault, NameFault } from '@/lib/support/schema';
import { failureText } from './failures';
import { questionOf } from './verdict';

const MEDIA_NOUNS: Record<MediaKind, string> = {
  image: msg('an image'),
  video: msg('a video'),
  audio: msg('a recording'),
};

const FAULTS: Partial<Record<Fault['code'], string>> = {
  'other-time': msg('The source gives its figure for another date.'),
  'same-figures': msg('The source gives the same figure in other words.'),
};

const NAME_FAULTS: Record<NameFault['code'], string> = {
  misspelt: msg('The source spells “{claim}” as “{source}”.'),
  misattributed: msg('The source gives these words to {source}, and not to {claim}.'),
  'speaker-unsure': msg('The source does not make clear that {claim} said this.'),
};

export function faultText(fault: Fault): string {
  if (fault.code === 'hedged')
    return t('The source has “{hedge}”, and may not state this as fact.', { hedge: fault.hedge });
  if (fault.code === 'misquote') {
    const { quotation, source } = fault;
    return source
      ? t('The claim quotes “{quotation}”; the source has “{source}”.', { quotation, source })
      : t('The words “{quotation}” are not in the source.', { quotation });
  }
  if (fault.code === 'misspelt' || fault.code === 'misattributed' || fault.code === 'speaker-unsure')
    return t(NAME_FAULTS[fault.code], { claim: fault.claim, source: fault.source ?? '' });
  if (fault.code !== 'figure')
    return t(FAULTS[fault.code] ?? msg('The on-device checker did not find that it settles the claim.'));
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
    case 'misquote':
    case 'misspelt':
    case 'misattributed':
    case 'speaker-unsure':
    case 'figure':
      return faultText(warning);
    case 'text':
      return warning.text;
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
      return t('The claim was checked as it stands, because the request about its context failed.');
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

import { failure } from '@/lib/check/errors';
import { t } from '@/lib/locale/translate';
import { type Citation, type Finding, readFinding } from '@/lib/review/finding';
import { gravest } from '@/lib/review/standing';

/** A finding as 0.2.0 stored it. `backed` says that its pages together bore it out. */
export interface FindingV1 {
  check: unknown;
  citations: (Citation & { byWording?: boolean })[];
  backed: boolean;
}

/** Its standing follows the rule of that release, so that it stays what the user saw. */
export function upgradeFinding({ check, citations, backed }: FindingV1): Finding | null {
  const standing = gravest([
    ...citations.map(({ support }) => !(support === 'partly' && backed) && support),
    citations.some(({ misquotes }) => misquotes.length > 0) && 'misquoted',
    citations.some(({ hedge }) => hedge) &&
      citations.every(({ support, hedge }) => hedge || support !== 'backed') &&
      'hedged',
    citations.length === 0 ? 'unsourced' : 'backed',
  ]);
  const unsure = failure('text', {
    text: t('The page has nearly all of its words, but the model is not sure. Read the quote.'),
  });
  return readFinding({
    check,
    standing,
    citations: citations.map((citation) =>
      citation.byWording && !citation.hedge ? { ...citation, failure: unsure } : citation,
    ),
  });
}

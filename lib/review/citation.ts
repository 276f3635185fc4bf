import { failure } from '@/lib/check/errors';
import type { Assessment, Check, Failure } from '@/lib/check/schema';
import { byRank, passagesOf } from '@/lib/check/select-steps';
import { overlapOf } from '@/lib/support/overlap';
import type { NameFault, Passage } from '@/lib/support/schema';
import { linkTo } from '@/lib/text/links';
import { reasonText } from '@/lib/wording/verdict';
import type { Citation, Standing } from './finding';
import { gravest } from './standing';

/** Why a check says nothing of its pages. */
function failureOf(assessment: Assessment): Failure | null {
  if (assessment.doubt === 'language') return failure('page-language');
  const isWithheld =
    ['length', 'unclear', 'bound', 'uncovered'].includes(assessment.doubt ?? '') ||
    assessment.reason === 'no-answer';
  return isWithheld ? failure('text', { text: reasonText(assessment) ?? '' }) : assessment.failure;
}

/** Sentences that decide together are shown together, where they follow each other. */
function asOneQuote(passages: Passage[]): Passage[] {
  const runs: Passage[] = [];
  for (const [at, passage] of passages.entries()) {
    const before = passages[at - 1];
    const follows =
      before?.place !== undefined &&
      before.url === passage.url &&
      before.document === passage.document &&
      passage.place === before.place + 1;
    const run = follows ? runs.pop() : undefined;
    runs.push(run ? { ...run, quote: `${run.quote} ${passage.quote}` } : passage);
  }
  return runs;
}

/** A check's assessment, as the finding on a page. `doubt` says why that page may not be whole. */
export function citationOf(url: string, check: Check | null, doubt: Failure | null): Citation {
  const nothing = { url, quotes: [], misquotes: [] };
  const failed = check && failureOf(check.assessment);
  if (failed)
    return {
      ...nothing,
      support: failed.code === 'page-language' ? 'unreadable' : 'not-checked',
      failure: failed,
    };
  const { level = 'not-found', numbers = [], faults = [], part } = check?.assessment.support ?? {};
  // Of a page that may not be whole, nothing can be said to be missing.
  if (doubt && level !== 'backed' && level !== 'contradicted')
    return { ...nothing, support: 'unreadable', failure: doubt };

  const read = numbers.flatMap((number) => passagesOf(check?.steps ?? [])[number - 1] ?? []);
  const isSettled = level === 'backed' || level === 'contradicted';
  const passages = isSettled ? asOneQuote(read) : byRank(read);
  // The words that give another figure tell most, and then those that have most of the sentence's.
  const other = faults.find((fault) => fault.code === 'figure')?.source;
  const worth = ({ quote }: Passage): number =>
    Number(Boolean(other && quote.includes(other))) +
    (isSettled ? overlapOf(check?.input.claim ?? '', quote, 'en').share : 0);
  passages.sort((a, b) => worth(b) - worth(a));
  const hedge = faults.find((fault) => fault.code === 'hedged')?.hedge;
  const names = faults.filter((fault): fault is NameFault => 'claim' in fault && fault.code !== 'figure');
  const isWrongName = names.some(({ source }) => source);
  // The words that name the speaker come first.
  const named = names.flatMap(({ passage }) => (passage ? { quote: passage, url } : []));
  const lacking = faults.find((fault) => fault.code === 'figure')?.claim ?? part;
  return {
    url,
    support: isWrongName ? 'partly' : level,
    ...(names.length > 0 && { names }),
    quotes: [...named, ...passages].map(({ quote, url: address = url }) => ({
      text: quote,
      link: linkTo(address, quote),
    })),
    misquotes: faults
      .filter((fault) => fault.code === 'misquote')
      .map(({ quotation, source }) => ({ quotation, source })),
    ...(lacking && { part: lacking }),
    ...(hedge && { hedge }),
  };
}

export function standingOfCitation({ support, misquotes, hedge, names = [] }: Citation): Standing {
  if (names.some(({ source }) => source))
    return gravest(names.map(({ code }) => code !== 'speaker-unsure' && code));
  if (support === 'contradicted') return support;
  return misquotes.length > 0 ? 'misquoted' : hedge ? 'hedged' : support;
}

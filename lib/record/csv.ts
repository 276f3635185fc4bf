import Papa from 'papaparse';
import { sourcesOf } from '@/lib/check/evidence/sources';
import { isScoredOpinion, shownScore } from '@/lib/check/wording';
import { passageLink, spentOn } from '@/lib/storage/check-record';
import type { KeptCheck } from '@/lib/storage/review';
import type { Settings } from '@/lib/storage/settings';
import { costOfCheck } from './costs';
import { warningsOn } from './warnings';

// Spreadsheets pass over white space before a formula, and some read full-width signs as well.
const FORMULA = /^(?:[\t\r\n]|[\s\p{C}]*[=+\-@＝＋－＠])/u;

function rowOf({ record, review }: KeptCheck, settings: Settings): Record<string, unknown> {
  const { result } = record;
  return {
    id: record.id,
    time: new Date(record.createdAt).toISOString(),
    claim: result.claim,
    checked_as: result.checkedAs,
    outcome: isScoredOpinion(result) ? 'opinion' : result.outcome,
    reason: result.abstainReason ?? result.error?.kind,
    score: shownScore(result),
    warnings: warningsOn(record).join(' '),
    explanation: result.explanation,
    sources: sourcesOf(result.evidence)
      .map(({ title, url }) => [title, url].filter(Boolean).join(' '))
      .join('\n'),
    model: record.model,
    input_tokens: spentOn(record)?.input,
    output_tokens: spentOn(record)?.output,
    cost_usd: costOfCheck(record, settings)?.toFixed(6),
    page_title: record.page?.title,
    link: passageLink(record),
    own_verdict: review?.verdict,
    note: review?.note,
  };
}

/** The mark at the start makes Excel read it as UTF-8. */
export function csvFile(checks: KeptCheck[], settings: Settings): Blob {
  const rows = checks.map((check) => rowOf(check, settings));
  return new Blob(['\ufeff', Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })], {
    type: 'text/csv',
  });
}

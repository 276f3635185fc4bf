import Papa from 'papaparse';
import { totalUsage } from '@/lib/check/usage';
import { FORMULA } from '@/lib/documents/tables/formula';
import { costOf } from '@/lib/models/prices';
import type { KeptCheck } from '@/lib/storage/annotation';
import { billedFor } from '@/lib/storage/check-record';
import type { Settings } from '@/lib/storage/settings';
import { answerTexts } from '@/lib/wording/context-answers';
import { steeringLines } from '@/lib/wording/steering';
import { correctionText, shownScore } from '@/lib/wording/verdict';
import { chiefWarnings } from '@/lib/wording/warnings';
import { priceOf } from './costs';
import { shareLink } from './share-link';

function rowOf(
  { record, annotation }: KeptCheck,
  settings: Settings,
  counted: Set<string>,
): Record<string, unknown> {
  const { assessment } = record;
  const usage = totalUsage(billedFor(record), counted);
  return {
    id: record.id,
    time: new Date(record.createdAt).toISOString(),
    claim: record.input.claim,
    checked_as: assessment.checkedAs,
    outcome: assessment.outcome,
    reason: assessment.reason ?? assessment.failure?.kind,
    score: shownScore(assessment),
    warnings: chiefWarnings(assessment).join(' '),
    explanation: assessment.explanation,
    sources: assessment.quotes.map(({ title, url }) => [title, url].filter(Boolean).join(' ')).join('\n'),
    model: record.model,
    input_tokens: usage?.input,
    output_tokens: usage?.output,
    cost_usd: costOf(usage, priceOf(record.model, settings))?.toFixed(6),
    page_title: record.page?.title,
    link: shareLink(record, settings),
    own_verdict: annotation?.verdict,
    note: annotation?.note,
    correction: correctionText(assessment),
    steering: steeringLines(record.steps).join('\n'),
    context: answerTexts(record.input).join('\n'),
  };
}

/** The mark at the start makes Excel read it as UTF-8. */
export function csvFile(checks: KeptCheck[], settings: Settings): Blob {
  // A request that several checks hold stands in one row, so that the columns add up.
  const counted = new Set<string>();
  const rows = checks.map((check) => rowOf(check, settings, counted));
  return new Blob(['\ufeff', Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })], {
    type: 'text/csv',
  });
}

import type { Quote } from '@/lib/check/schema';
import { today } from '@/lib/locale/today';
import { t } from '@/lib/locale/translate';
import { type KeptCheck, OWN_VERDICTS } from '@/lib/storage/annotation';
import { siteOf } from '@/lib/storage/check-record';
import { answerTexts } from '@/lib/wording/context-answers';
import { steeringLines } from '@/lib/wording/steering';
import { findings, quoteDetails } from '@/lib/wording/summary';
import { basisNote, scoredHeadline } from '@/lib/wording/verdict';
import { type Sharing, shareLink } from './share-link';

/** Keeps a page's or a model's words from becoming links, images, headings or HTML. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>~|&]|^[#+=-]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=\bwww)\./gi, '\\$&');
}

export function markdownLink(text: string, url: string | null): string {
  const encoded = url?.replace(/[\s<>\\]/g, encodeURIComponent);
  return encoded ? `[${escapeMarkdown(text)}](<${encoded}>)` : escapeMarkdown(text);
}

function sourceLine(source: Quote): string {
  const name = markdownLink(source.title ?? source.publisher ?? t('Your evidence'), source.link);
  const details = quoteDetails({ ...source, title: null });
  return `- \\[${source.number}\\] ${[name, escapeMarkdown(details)].filter(Boolean).join(', ')}${source.quote ? `: “${escapeMarkdown(source.quote)}”` : ''}`;
}

export function markdownOf({ record, annotation }: KeptCheck, sharing: Sharing): string {
  const { input, assessment, page, model, createdAt } = record;
  const sources = assessment.quotes;
  const prose = [
    ...findings(assessment),
    assessment.outcome !== 'error' && basisNote(record),
    ...steeringLines(record.steps),
  ];
  return [
    `> ${escapeMarkdown(input.claim)}`,
    page && markdownLink(page.title || siteOf(page), shareLink(record, sharing)),
    assessment.checkedAs && escapeMarkdown(t('Checked as: {claim}', { claim: assessment.checkedAs })),
    ...answerTexts(input).map(escapeMarkdown),
    `**${escapeMarkdown(scoredHeadline(assessment))}**`,
    ...prose.map((text) => text && escapeMarkdown(text)),
    sources.length > 0 && `**${t('Sources')}**\n\n${sources.map(sourceLine).join('\n')}`,
    escapeMarkdown(
      t('Checked by Caveat with {model} on {date}.', {
        model,
        date: today(new Date(createdAt)),
      }),
    ),
    annotation?.verdict &&
      `**${t('My verdict: {verdict}', { verdict: t(OWN_VERDICTS[annotation.verdict]) })}**`,
    annotation?.note && escapeMarkdown(t('My note: {note}', { note: annotation.note })),
  ]
    .filter(Boolean)
    .join('\n\n');
}

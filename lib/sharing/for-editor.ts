import { escapeUTF8 } from 'entities';
import { passagesOf } from '@/lib/check/select-steps';
import { today } from '@/lib/locale/today';
import { t } from '@/lib/locale/translate';
import { type KeptCheck, OWN_VERDICTS } from '@/lib/storage/annotation';
import { siteOf } from '@/lib/storage/check-record';
import { answerTexts } from '@/lib/wording/context-answers';
import { quoteDetails } from '@/lib/wording/summary';
import { basisNote, correctionText, headline } from '@/lib/wording/verdict';
import { warningTexts } from '@/lib/wording/warnings';
import { escapeMarkdown, markdownLink } from './markdown';
import { type Sharing, shareLink } from './share-link';

type Piece = string | { text: string; url: string | null };
interface Block {
  look?: 'quote' | 'strong';
  pieces: Piece[];
}

function blocksOf({ record, annotation }: KeptCheck, sharing: Sharing): Block[] {
  const { input, assessment, page, steps, model } = record;
  const correction = correctionText(assessment);
  const quotes = assessment.quotes.flatMap((source): Block[] => {
    const date =
      passagesOf(steps)[source.number - 1]?.readOn ?? today(new Date(record.reusedFrom ?? record.createdAt));
    const name = { text: source.title ?? source.publisher ?? t('Your evidence'), url: source.link };
    const about = [quoteDetails({ ...source, title: null }), t('read on {date}', { date })]
      .filter(Boolean)
      .join(', ');
    return [
      ...(source.quote ? [{ look: 'quote' as const, pieces: [source.quote] }] : []),
      { pieces: [name, `(${about})`] },
    ];
  });
  const blocks: (Block | null | undefined | false | '')[] = [
    {
      pieces: [
        t('Claim: “{claim}”', { claim: input.claim }),
        ...(page ? [{ text: page.title || siteOf(page), url: shareLink(record, sharing) }] : []),
      ],
    },
    assessment.checkedAs && { pieces: [t('Checked as: {claim}', { claim: assessment.checkedAs })] },
    ...answerTexts(input).map((text) => ({ pieces: [text] })),
    annotation?.verdict && {
      look: 'strong',
      pieces: [t('My verdict: {verdict}', { verdict: t(OWN_VERDICTS[annotation.verdict]) })],
    },
    {
      pieces: [
        t('A model’s verdict (Caveat with {model}): {headline}.', { model, headline: headline(assessment) }),
        ...warningTexts(assessment),
        basisNote(record),
      ],
    },
    ...quotes,
    correction && { pieces: [t('Suggested correction: {sentence}', { sentence: correction })] },
  ];
  return blocks.flatMap((block) => block || []);
}

function markdownBlock({ look, pieces }: Block): string {
  const text = pieces
    .map((piece) => (typeof piece === 'string' ? escapeMarkdown(piece) : markdownLink(piece.text, piece.url)))
    .join(' ');
  return look ? { quote: `> ${text}`, strong: `**${text}**` }[look] : text;
}

function htmlBlock({ look, pieces }: Block): string {
  const html = pieces
    .map((piece) => {
      const { text, url } = typeof piece === 'string' ? { text: piece, url: null } : piece;
      return url ? `<a href="${escapeUTF8(url)}">${escapeUTF8(text)}</a>` : escapeUTF8(text);
    })
    .join(' ');
  return look
    ? { quote: `<blockquote>${html}</blockquote>`, strong: `<p><strong>${html}</strong></p>` }[look]
    : `<p>${html}</p>`;
}

/** What an editor needs to weigh a check. The private note is left out. */
export function forEditor(check: KeptCheck, sharing: Sharing): { markdown: string; html: string } {
  const blocks = blocksOf(check, sharing);
  return { markdown: blocks.map(markdownBlock).join('\n\n'), html: blocks.map(htmlBlock).join('') };
}

import { isArchive } from '@/lib/documents/archive';
import { isUnread, isUnreadable } from '@/lib/documents/block';
import { type Anchoring, annotate, type Remark } from '@/lib/documents/docx/annotate';
import { newDocx } from '@/lib/documents/docx/new-docx';
import type { Draft } from '@/lib/documents/drafts/draft';
import { t } from '@/lib/locale/translate';
import { oneLine } from '@/lib/text/one-line';
import { basisNote, headline } from '@/lib/wording/verdict';
import { correctionOf } from './correction';
import type { Citation } from './finding';
import { type Entry, isProblem, standingOf } from './standing';
import {
  citationNote,
  misquoteText,
  placeText,
  slipText,
  sourceText,
  spellingNotes,
  standingName,
  supportName,
  unreadName,
  unreadText,
} from './wording';

type Line = string | false | null | undefined;

function citationLines(citation: Citation, isNamed: boolean): Line[] {
  const [{ support, misquotes, quotes }, source] = [citation, sourceText(citation)];
  const quote = quotes[0]?.text;
  return [
    citationNote(citation),
    ...misquotes.map(misquoteText),
    quote && (support === 'not-found' ? `${t('The nearest passage:')} “${quote}”` : `“${quote}”`),
    t('Source: {source}', { source }) + (isNamed ? ` (${supportName(citation)})` : ''),
  ];
}

function commentOn(entry: Entry, anchoring: Anchoring): string[] {
  const { claim, finding } = entry;
  const [citations, correction, time] = [
    finding?.citations ?? [],
    correctionOf(entry),
    placeText(claim.place),
  ];
  const searched = citations.length === 0 && finding?.standing === 'contradicted' ? finding.check : null;
  const lines: Line[] = [
    standingName(standingOf(entry)) + (time ? ` (${time})` : ''),
    anchoring === 'box' && t('In the text box: “{sentence}”', { sentence: claim.text }),
    anchoring === 'near' &&
      t('This sentence was not found in the file as it was checked: “{sentence}”', { sentence: claim.text }),
    claim.slip && slipText(claim.slip),
    ...spellingNotes(entry),
    ...citations.flatMap((citation) => citationLines(citation, citations.length > 1)),
    searched && !claim.slip && `${headline(searched.assessment)}. ${basisNote(searched)}`,
    ...(searched?.assessment.quotes ?? []).flatMap(({ quote, url }) =>
      quote ? [`“${quote}”`, url && t('Source: {source}', { source: url })] : [],
    ),
    correction && t('Suggested correction: {sentence}', { sentence: correction }),
  ];
  return lines.flatMap((line) => (line ? oneLine(line).trim() : []));
}

function remarkOn(entry: Entry): Remark {
  const [{ text, block, start, end }, correction] = [entry.claim, correctionOf(entry)];
  return {
    block,
    start,
    end,
    comment: (anchoring) => commentOn(entry, anchoring),
    ...(correction && { change: { from: text, to: correction } }),
  };
}

/**
 * A Word file with a comment on each problem that was not dismissed, and each correction as a tracked change.
 * `original` is the file that the draft was read from. If that is a Word file, nothing else in it changes.
 * Otherwise a new one is made. The user's notes stay out.
 */
export async function withComments({
  draft,
  entries,
  original,
}: {
  draft: Draft;
  entries: Entry[];
  original?: Uint8Array;
}): Promise<Uint8Array<ArrayBuffer>> {
  const own = original && isArchive(original) ? original : undefined;
  // A new file names each part that it lacks.
  const shown = draft.map((block) =>
    !own && isUnread(block)
      ? { ...block, text: `[${[unreadName(block), block.text].filter(Boolean).join(': ')}]` }
      : block,
  );
  const remarks = [
    ...entries.filter((entry) => !entry.dismissed && isProblem(standingOf(entry))).map(remarkOn),
    ...draft.flatMap((part, block) =>
      isUnreadable(part)
        ? {
            block,
            start: 0,
            end: shown[block]?.text.length ?? 0,
            comment: () => [unreadText(part), t('Check what it says yourself.')],
          }
        : [],
    ),
  ].sort((a, b) => a.block - b.block || a.start - b.start);
  return annotate(own ?? newDocx(shown), shown, remarks);
}

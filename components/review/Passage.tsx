import type { ReactNode } from 'react';
import type { Block } from '@/lib/documents/block';
import type { OwnFile } from '@/lib/documents/own-file';
import { placeAt } from '@/lib/documents/place';
import { t } from '@/lib/locale/translate';
import type { Citation } from '@/lib/review/finding';
import { placeText } from '@/lib/review/wording';
import { Fold } from '../ui/Fold';

type Quote = Citation['quotes'][number];

// In characters, on each side of a quote.
const AROUND = 500;

function Part({
  block,
  from,
  to,
  quoted,
}: {
  block: Block;
  from: number;
  to: number;
  quoted?: [number, number];
}): ReactNode {
  const { text } = block;
  const [start, end] = quoted ?? [to, to];
  const place = placeAt(block, from);
  const label = [placeText(place), place?.speaker].filter(Boolean).join(', ');
  return (
    <p dir="auto">
      {label && <span className="quiet">{label}: </span>}
      {from > 0 && '…'}
      {text.slice(from, start)}
      {quoted && <mark>{text.slice(start, end)}</mark>}
      {text.slice(end, to)}
      {to < text.length && '…'}
    </p>
  );
}

function Context({ blocks, at, quote }: { blocks: Block[]; at: number; quote: string }): ReactNode {
  const [before, block, after] = [blocks[at - 1], blocks[at], blocks[at + 1]];
  if (!block) return null;
  // A quote may join sentences that stand apart, or have its speaker's name before it.
  const sentences = Array.from(
    new Intl.Segmenter(undefined, { granularity: 'sentence' }).segment(block.text),
  );
  const bare = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
  const own = sentences.filter(({ segment }) => bare(segment) && bare(quote).includes(bare(segment)));
  const [exact, last] = [block.text.indexOf(quote), own.at(-1)];
  const quoted: [number, number] | undefined =
    exact >= 0
      ? [exact, exact + quote.length]
      : last && [own[0]?.index ?? 0, last.index + last.segment.trimEnd().length];
  const [from, to] = [(quoted?.[0] ?? 0) - AROUND, (quoted?.[1] ?? block.text.length) + AROUND];
  return (
    <div className="context">
      {before && from < 0 && (
        <Part block={before} from={Math.max(0, before.text.length + from)} to={before.text.length} />
      )}
      <Part block={block} from={Math.max(0, from)} to={to} quoted={quoted} />
      {after && to > block.text.length && <Part block={after} from={0} to={to - block.text.length} />}
    </div>
  );
}

/** A quote from an attached file, with what stands before and after it. */
export function Passage({ file, quote }: { file?: OwnFile; quote: Quote }): ReactNode {
  if (!file || !quote.place) return null;
  return (
    <Fold title={t('Open the passage')}>
      <Context blocks={file.blocks} at={quote.place.block} quote={quote.text} />
    </Fold>
  );
}

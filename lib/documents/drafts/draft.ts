import { t } from '@/lib/locale/translate';
import { CELL_BREAK } from '@/lib/text/rows';
import { type Block, isUnread } from '../block';
import { InputError } from '../decode';

/** A text with its links, and no markup. */
export type Draft = Block[];

const LONGEST_TITLE = 120;
export const LONGEST_DRAFT = 500_000;

export function assertLength(length: number, limit = LONGEST_DRAFT): void {
  if (length > limit)
    throw new InputError(t('The draft is longer than the limit of 500,000 characters. Review it in parts.'));
}

export const assertDraftLength = (draft: Draft): void =>
  assertLength(draft.reduce((total, { text }) => total + text.length, 0));

/** An empty line or row, which only an editor makes. */
export const isBlank = (block: Block): boolean =>
  !isUnread(block) &&
  block.links.length === 0 &&
  !(block.kind === 'row' ? block.text.replaceAll(CELL_BREAK, '') : block.text).trim();

export const titleOf = (draft: Draft): string =>
  draft.find((block) => !isUnread(block) && !isBlank(block))?.text.slice(0, LONGEST_TITLE) ?? '';

/** The places of the blocks, with the rows of a table together and each other block alone. */
export function runsOf(draft: Draft): number[][] {
  const runs: number[][] = [];
  for (const [at, { kind }] of draft.entries()) {
    if (kind === 'row' && draft[at - 1]?.kind === 'row') runs.at(-1)?.push(at);
    else runs.push([at]);
  }
  return runs;
}

import { type Block, isUnread } from '../block';

/** A text with its links, and no markup. */
export type Draft = Block[];

const LONGEST_TITLE = 120;

export const titleOf = (draft: Draft): string =>
  draft.find((block) => !isUnread(block))?.text.slice(0, LONGEST_TITLE) ?? '';

/** The places of the blocks, with the rows of a table together and each other block alone. */
export function runsOf(draft: Draft): number[][] {
  const runs: number[][] = [];
  for (const [at, { kind }] of draft.entries()) {
    if (kind === 'row' && draft[at - 1]?.kind === 'row') runs.at(-1)?.push(at);
    else runs.push([at]);
  }
  return runs;
}

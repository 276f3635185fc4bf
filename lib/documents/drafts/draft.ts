/** `start` and `end` are places in the block's text. They are equal for a footnote's mark, which has no words. */
export interface Link {
  url: string;
  start: number;
  end: number;
}

export interface Block {
  kind: 'heading' | 'paragraph' | 'item';
  text: string;
  links: Link[];
}

/** A text with its links, and no markup. */
export type Draft = Block[];

const LONGEST_TITLE = 120;

export const titleOf = (draft: Draft): string => draft[0]?.text.slice(0, LONGEST_TITLE) ?? '';

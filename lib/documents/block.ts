/** `start` and `end` are places in the block's text. They are equal for a footnote's mark, which has no words. */
export interface Link {
  url: string;
  start: number;
  end: number;
  /** What a footnote calls it. */
  title?: string;
  /** For a DOI: the paper's title, as its footnote gives it. */
  work?: string;
}

/** Where some words stand: on a PDF's page, or in a recording. */
export interface Place {
  page?: number;
  seconds?: number;
  speaker?: string;
}

/** Parts of a document that were not read. An `aside` was taken for a menu, a running head or the like. */
export const UNREAD = ['picture', 'object', 'scan', 'aside'] as const;

/** A heading, a paragraph, an item of a list, a row of a table, or what stands for a part that was not read. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'item' | 'row' | (typeof UNREAD)[number];
  /** A row holds its labels. A picture has its description, and a scan its page's number. */
  text: string;
  links: Link[];
  /** In a source, the heading that it stands under. */
  heading?: string;
  /** Each holds from the character `at` on. */
  places?: (Place & { at: number })[];
}

export type Linked = Pick<Block, 'text' | 'links'>;

export const isUnread = ({ kind }: Block): boolean => UNREAD.some((unread) => unread === kind);
/** A part that could not be read, as opposed to one that was set aside. */
export const isUnreadable = (block: Block): boolean => isUnread(block) && block.kind !== 'aside';
export const isMark = ({ start, end }: Link): boolean => start === end;
export const markAt = (at: number, url: string): Link => ({ url, start: at, end: at });

/** The parts as one text, with each link in its new place. */
export function joined(parts: (Linked | string)[], separator = ''): Linked {
  const whole: Linked = { text: '', links: [] };
  for (const [index, part] of parts.entries()) {
    if (index > 0) whole.text += separator;
    const [{ text, links }, at] = [
      typeof part === 'string' ? { text: part, links: [] } : part,
      whole.text.length,
    ];
    for (const link of links) whole.links.push({ ...link, start: link.start + at, end: link.end + at });
    whole.text += text;
  }
  return whole;
}

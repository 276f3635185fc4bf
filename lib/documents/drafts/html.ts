import { shifted } from '@/lib/text/superscripts';
import type { Block, Draft, Link } from './draft';
import { htmlBlocks, type Piece, type RawBlock } from './html-blocks';

// An address that is written out, with any brackets around it; or a note's number.
const ADDRESS = String.raw`https?:\/\/(?:[^\s<>()[\]"“”]|\([^\s()]*\))*(?:[^\s<>()[\]"“”.,;:!?'’]|\([^\s()]*\))`;
const WRITTEN = new RegExp(
  String.raw`\s?(?:[(<[](?<inBrackets>${ADDRESS})[)>\]]|(?<bare>${ADDRESS})|\[\^?(?<numbers>\d{1,3}(?:, ?\d{1,3}){0,9})\])`,
  'gi',
);
const NOTE_NUMBER = /^\s*(?:\[\^?(\d{1,3})\]|(\d{1,3})[.)](?!\d)|(\d{1,3})(?![.,]?\d)(.*))/s;
// After a figure, or a figure and its unit, a raised number is a power.
const BASE_OF_POWER = /\d(?: ?\p{Ll}{1,2})?$/u;

/** A footnote's mark, as opposed to words that are a link. */
function isMark({ text, raised }: Piece, before: string): boolean {
  return (
    Boolean(raised) ||
    /^\s*(?:\[[^\]]{0,20}\]|[^\p{L}\p{Nd}]*)\s*$/u.test(text) ||
    (/^\d{1,3}$/.test(text) && /[.!?”"]$/.test(before))
  );
}

/** The number that a note opens with. A sentence that opens with a count goes on in words, and has its link among them. */
function noteNumber({ pieces }: RawBlock): string | undefined {
  const [, inBrackets, stopped, bare, rest = ''] = NOTE_NUMBER.exec(pieces[0]?.text ?? '') ?? [];
  const whole = pieces.map(({ text }) => text).join('');
  const isNote = !rest.trim() || (/https?:\/\//.test(whole) && !/^\s*(?!https?:)\p{Ll}/u.test(rest));
  return inBrackets ?? stopped ?? (isNote ? bare : undefined);
}

/** The notes of a document, found by an id or by the number that they open with. */
class Notes {
  readonly used = new Set<RawBlock>();
  private readonly places = new Map<RawBlock, number>();
  private readonly named = new Map<string, RawBlock[]>();

  constructor(blocks: RawBlock[]) {
    for (const [at, block] of blocks.entries()) {
      this.places.set(block, at);
      if (Notes.addressesIn(block).length === 0) continue;
      const number = noteNumber(block);
      if (number) this.named.set(`number ${number}`, [block]);
      for (const id of block.ids) this.named.get(`#${id}`)?.push(block) ?? this.named.set(`#${id}`, [block]);
    }
  }

  private static addressesIn({ pieces }: RawBlock): string[] {
    return pieces.flatMap(({ href, text }) =>
      href && !href.startsWith('#') ? href : (text.match(new RegExp(ADDRESS, 'gi')) ?? []),
    );
  }

  /** A note stands after its mark. What points the other way is the note's link back. */
  addresses(name: string, from: RawBlock): string[] {
    const place = (block: RawBlock): number => this.places.get(block) ?? 0;
    const notes = this.named.get(name)?.filter((note) => place(note) > place(from)) ?? [];
    for (const note of notes) this.used.add(note);
    return notes.flatMap(Notes.addressesIn);
  }
}

function toBlock(raw: RawBlock, notes: Notes): Block {
  let text = '';
  const links: Link[] = [];
  function write(words: string): void {
    const squeezed = words.replace(/[\u00ad\u200b\ufeff]/g, '').replace(/\s+/g, ' ');
    text += text === '' || text.endsWith(' ') ? squeezed.trimStart() : squeezed;
  }
  function mark(urls: string[]): boolean {
    if (urls.length > 0) text = text.trimEnd();
    for (const url of urls) links.push({ url, start: text.length, end: text.length });
    return urls.length > 0;
  }
  const numbered = (numbers: string): string[] =>
    numbers.split(',').flatMap((number) => notes.addresses(`number ${number.trim()}`, raw));

  for (const piece of raw.pieces) {
    const { href, raised } = piece;
    const before = text.slice(-1);
    if (href?.startsWith('#') && isMark(piece, before)) {
      mark(notes.addresses(href, raw));
    } else if (href && !href.startsWith('#')) {
      const start = text.length;
      if (isMark(piece, before)) mark([href]);
      else {
        write(piece.text);
        links.push({ url: href, start, end: text.length });
      }
    } else if (raised) {
      if (BASE_OF_POWER.test(text.slice(-4)) || !mark(numbered(piece.text.replace(/[[\]]/g, ''))))
        write(shifted(piece.text, 'raised'));
    } else {
      let from = 0;
      for (const { 0: whole, index, groups: { inBrackets, bare, numbers } = {} } of piece.text.matchAll(
        WRITTEN,
      )) {
        write(piece.text.slice(from, index));
        if (!mark(numbers ? numbered(numbers) : [(inBrackets ?? bare) as string])) write(whole);
        from = index + whole.length;
      }
      write(piece.text.slice(from));
    }
  }
  return { kind: raw.kind, text: text.trimEnd(), links };
}

/** A link to another page is made whole, and one within this page keeps only its fragment. Mail and scripts cite nothing. */
function resolve(href: string | undefined, base?: string): string | undefined {
  if (!href || href.startsWith('#')) return href;
  if (!URL.canParse(href, base)) return href;
  const url = new URL(href, base);
  if (!/^(?:https?|file|ftp):$/.test(url.protocol)) return undefined;
  if (url.href.split('#')[0] === base?.split('#')[0]) return url.hash || undefined;
  return URL.canParse(href) ? href : url.href;
}

/** The text of a page or document, with each footnote's addresses at its mark. `base` is the page's address. */
export function draftOfHtml(html: string, base?: string): Draft {
  const all = htmlBlocks(html);
  for (const piece of all.flatMap(({ pieces }) => pieces)) piece.href = resolve(piece.href, base);
  const notes = new Notes(all);
  const hasMain = all.some(({ inMain }) => inMain);
  const headline = all.find(({ kind, aside }) => kind === 'heading' && !aside);
  const draft: Draft = [];
  for (const raw of all) {
    if (raw.aside || (hasMain && !raw.inMain && raw !== headline) || notes.used.has(raw)) continue;
    const [block, last] = [toBlock(raw, notes), draft.at(-1)];
    if (/[\p{L}\p{N}]/u.test(block.text)) draft.push(block);
    // An address on a line of its own is a note to the line before.
    else
      for (const { url } of block.links)
        last?.links.push({ url, start: last.text.length, end: last.text.length });
  }
  return draft;
}

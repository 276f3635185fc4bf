import { titleInReference } from '@/lib/text/cited-title';
import { doiIn, doiLink } from '@/lib/text/dois';
import { isUnread, type Link } from '../block';
import { writtenFileNames } from '../file-names';
import type { MarkupBlock } from './walk';

const DOI_LABEL = String.raw`\b(?:(?:doi|DOI)(?:: ?| )|(?:dx\.)?doi\.org\/)`;
const NO_ADDRESS = String.raw`\s<>()[\]"“”（）【】「」『』。，、；：！？`;
/** An address or a DOI that is written out, without the punctuation after it. An old DOI has a part such as `<1539::AID-1>`. */
export const ADDRESS = String.raw`(?:https?:\/\/|${DOI_LABEL}10\.\d{4,9}\/)(?:[^${NO_ADDRESS}]|\([^\s()]*\)|<\w+:[^\s<>]*>)*(?:[^${NO_ADDRESS}.,;:!?'’]|\([^\s()]*\))`;
export const IBID = String.raw`(?:ibid(?:em)?|idem|id\.|ebd|ebenda)(?!\p{L})`;

export const OPENS_WITH_IBID = new RegExp(String.raw`^[\p{N}\p{P}\s]*${IBID}`, 'iu');
const NOTE_NUMBER = /^(?:\[\^?(\d{1,3})\]|(\d{1,3})[.)](?!\d)|([⁰¹²³⁴-⁹]{1,3})|(\d{1,3})(?![.,]?\d)(.*))/;
const LONGEST_RANGE = 30;

export type Cited = Pick<Link, 'url' | 'title' | 'work'>;

/** The numbers in a mark such as `[1, 3–5]` or `²`. */
export function numbersIn(mark: string): number[] {
  return Array.from(mark.normalize('NFKC').matchAll(/(\d+)(?:\]? ?[–−-] ?\[?(\d+))?/g)).flatMap(
    ([, from, to = from]) =>
      Array.from(
        { length: Math.min(Number(to) - Number(from), LONGEST_RANGE) + 1 },
        (_, at) => Number(from) + at,
      ),
  );
}

/** Where a match of `ADDRESS` leads. */
export const addressOf = (written: string): string =>
  /^http/i.test(written) ? written : doiLink(written.slice(written.indexOf('10.')));

export const writtenAddresses = (text: string): string[] => text.match(new RegExp(ADDRESS, 'gi')) ?? [];

/** The number that a note opens with. A sentence that opens with a count goes on in words, and has its link among them. */
export function noteNumber({ text, links, number }: MarkupBlock): number | undefined {
  const opening = text.slice(0, links.find((link) => link.start > 0)?.start);
  const [, inBrackets, stopped, raised, bare, rest = ''] = NOTE_NUMBER.exec(opening) ?? [];
  const isNote = !rest.trim() || (writtenAddresses(text).length > 0 && !/^\s*(?!https?:)\p{Ll}/u.test(rest));
  const mark = links[0]?.end === 0 && links[0].url.startsWith('[') ? links[0].url : undefined;
  return number ?? numbersIn(inBrackets ?? stopped ?? raised ?? (isNote ? bare : undefined) ?? mark ?? '')[0];
}

/** The notes of a document, found by an id or by the number that they open with. A note stands after its mark. */
export class Notes {
  /** The blocks that have served as a note. */
  readonly used = new Set<MarkupBlock>();
  private readonly named = new Map<string | number, number[]>();
  private readonly cited = new Map<number, Cited[]>();

  /** Where several have one number, the next that `isListed` as a source is meant, or else the last. */
  constructor(
    private readonly blocks: MarkupBlock[],
    private readonly isListed: (block: MarkupBlock) => boolean = () => false,
  ) {
    for (const [at, block] of blocks.entries()) {
      for (const name of [noteNumber(block) ?? [], block.ids.map((id) => `#${id}`)].flat())
        this.named.get(name)?.push(at) ?? this.named.set(name, [at]);
    }
  }

  /** What a mark in the block at `from` cites. `name` is an id such as `#note`, or numbers such as `[1, 2]`. */
  citedBy(name: string, from: number): Cited[] {
    const after = (key: string | number): number[] =>
      this.named.get(key)?.filter((at) => at > from && this.citedIn(at).length > 0) ?? [];
    const places = name.startsWith('#')
      ? after(name)
      : numbersIn(name).flatMap((number) => {
          const found = after(number);
          return found.find((at) => this.isListed(this.blocks[at] as MarkupBlock)) ?? found.slice(-1);
        });
    for (const at of places) this.used.add(this.blocks[at] as MarkupBlock);
    return places.flatMap((at) => this.citedIn(at));
  }

  citedIn(at: number): Cited[] {
    if (!this.cited.has(at)) this.cited.set(at, []).set(at, this.read(at));
    return this.cited.get(at) ?? [];
  }

  private read(at: number): Cited[] {
    const block = this.blocks[at];
    if (!block || isUnread(block)) return [];
    const { text, links } = block;
    const linked = links.filter(({ url }) => !/^[#[]/.test(url));
    const isInLink = (url: string): boolean =>
      linked.some(({ start, end }) => text.slice(start, end).includes(url.replace(/^doi:? ?/i, '')));
    const own = [
      ...linked.map(({ url, start, end }) => ({
        url,
        title: text.slice(start, end).replace(/^["“]|["”]$/g, ''),
      })),
      ...writtenAddresses(text).flatMap((url) => (isInLink(url) ? [] : { url: addressOf(url) })),
      ...(linked.length > 0 ? [] : writtenFileNames(text).map((url) => ({ url }))),
    ];
    // In a note of several papers, it is unclear which a title belongs to.
    const isOnePaper = new Set(own.flatMap(({ url }) => doiIn(url)?.readings[0] ?? [])).size === 1;
    const work = isOnePaper && titleInReference(text);
    if (own.length > 0) return own.map((one) => (work && doiIn(one.url) ? { ...one, work } : one));
    if (OPENS_WITH_IBID.test(text)) return this.citedIn(at - 1);
    // A short note points on to a full one.
    return links.flatMap(({ url }) => (url.startsWith('#') ? this.citedBy(url, at) : []));
  }
}

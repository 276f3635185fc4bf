import { isMark, isUnread, type Link, markAt } from '../block';
import { Notes, noteNumber, writtenAddresses } from '../html/notes';
import type { HtmlElement } from '../html/tree';
import { type MarkupBlock, markupBlocks } from '../html/walk';
import type { Draft } from './draft';
import { withWrittenMarks } from './written-marks';

const SOURCES =
  /^(?:sources?|references|bibliography|works cited|citations|(?:end|foot)?notes|quellen|literatur|références|bibliographie|fuentes|referencias) ?:?$/i;

/** A link to another page is made whole, and one within this page keeps only its fragment. Mail and scripts cite nothing. */
function resolve(href: string, base?: string): string | undefined {
  if (/^[#[]/.test(href) || !URL.canParse(href, base)) return href;
  const url = new URL(href, base);
  if (!/^(?:https?|file|ftp):$/.test(url.protocol)) return undefined;
  if (url.href.split('#')[0] === base?.split('#')[0]) return url.hash || undefined;
  return URL.canParse(href) ? href : url.href;
}

/** Each heading such as "Sources" that a list follows, with that list. */
function sourceLists(blocks: MarkupBlock[]): Set<MarkupBlock> {
  const listed = new Set<MarkupBlock>();
  let heading: MarkupBlock | undefined;
  for (const block of blocks) {
    const { kind, text, links } = block;
    const isEntry =
      kind !== 'heading' &&
      (links.length > 0 ||
        writtenAddresses(text).length > 0 ||
        // Under "Notes", an item with no address may be the writer's own statement.
        (!/notes/i.test(heading?.text ?? '') &&
          (kind === 'item' || noteNumber(block) || /\b(?:19|20)\d\d\)/.test(text))));
    if (SOURCES.test(text)) heading = block;
    else if (heading && isEntry) listed.add(heading).add(block);
    else if (kind === 'heading' || !noteNumber(block)) heading = undefined;
  }
  return listed;
}

function lastRun(draft: Draft): Draft {
  const end = draft.findLastIndex((block) => !isUnread(block));
  let start = end;
  while (draft[start]?.kind === 'row' && draft[start - 1]?.kind === 'row') start--;
  return draft.slice(start, end + 1);
}

/** The text of a page or document, with each footnote's addresses at its mark. `base` is the page's address. */
export function draftOfMarkup(root: HtmlElement, base?: string): Draft {
  const all = markupBlocks(root);
  for (const block of all)
    block.links = block.links.flatMap((link) => {
      const url = resolve(link.url, base);
      return url ? { ...link, url } : [];
    });
  const listed = sourceLists(all);
  const notes = new Notes(all, (block) => listed.has(block));
  const [draft, aside]: [Draft, string[]] = [[], []];
  let before: string[] = [];
  for (const [at, block] of all.entries()) {
    const { kind, outside } = block;
    if (outside === 'comment' || notes.used.has(block) || (outside && /picture|object/.test(kind))) continue;
    if (isUnread(block)) {
      draft.push({ kind, text: block.text, links: [] });
      continue;
    }
    if (outside || listed.has(block)) {
      if (!SOURCES.test(block.text)) aside.push(block.text);
      continue;
    }
    const works = new Map<string, string>();
    const cited = (name: string): string[] =>
      notes.citedBy(name, at).map(({ url, work }) => {
        if (work) works.set(url, work);
        return url;
      });
    const links = block.links.flatMap((link): Link[] => {
      if (!/^[#[]/.test(link.url)) return [link];
      return isMark(link) ? cited(link.url).map((url) => markAt(link.end, url)) : [];
    });
    const own = withWrittenMarks({ text: block.text, links }, { numbered: cited, before });
    for (const link of own.links) if (works.has(link.url)) link.work = works.get(link.url);
    if (own.links.length > 0) before = own.links.slice(-1).map(({ url }) => url);
    if (/[\p{L}\p{N}]/u.test(own.text))
      draft.push({ kind, ...own, ...(block.places?.[0]?.seconds !== undefined && { places: block.places }) });
    // An address on a line of its own is a note to the line or the table before.
    else
      for (const last of lastRun(draft))
        for (const { url } of own.links) last.links.push(markAt(last.text.length, url));
  }
  const text = aside.filter(Boolean).join(' · ');
  return text ? [...draft, { kind: 'aside', text, links: [] }] : draft;
}

import { strToU8 } from 'fflate';
import { pack } from '../archive';
import type { Draft } from '../drafts/draft';
import { traced } from './lines';
import { locator, type Stretch } from './locate';
import { contentType, DECLARATION, escaped, PACKAGE, PartXml, RELATION_TYPES } from './part-xml';
import { nameOf, Part, relationsPath } from './parts';
import { AUTHOR } from './read-docx';
import { type Letter, type Stamps, Story } from './story';
import { track } from './track';

/** A comment stands on its words, on the text box that has them, or only near where they should be. */
export type Anchoring = 'exact' | 'box' | 'near';

export interface Remark extends Stretch {
  /** The comment's paragraphs. The first is bold. */
  comment(anchoring: Anchoring): string[];
  change?: { from: string; to: string };
}

const STRICT_TYPES = 'http://purl.oclc.org/ooxml/officeDocument/relationships';
/** Some programs draw ids at random, and none may pass 2³¹. */
const HIGH_ID = 2 ** 30;
const TYPES_PATH = '[Content_Types].xml';

/** Comments, changes and bookmarks draw on one stock of ids, in every part. */
function stampsFor(files: Map<string, Uint8Array>): Stamps {
  const taken = new Set<number>();
  for (const [path, bytes] of files) {
    if (!/\.xml$/i.test(path)) continue;
    // Without its zeros, UTF-16 has the same digits as UTF-8.
    const xml = new TextDecoder().decode(bytes).replaceAll('\0', '');
    for (const [, id] of xml.matchAll(/:id\s*=\s*["'](\d+)/g)) taken.add(Number(id));
  }
  // LibreOffice 7.4 loses the footnotes' text where a comment has a lower id than they have.
  let id = 1 + [...taken].reduce((most, one) => (one < HIGH_ID ? Math.max(most, one) : most), 0);
  return {
    author: AUTHOR,
    date: new Date().toISOString().replace(/\.\d+/, ''),
    nextId() {
      while (taken.has(id)) id++;
      return id++;
    },
  };
}

/** Adds an element to a list of relations or content types, unless it has one for which `isSame` holds. */
function register(
  list: PartXml,
  isSame: (attributes: Record<string, string | undefined>) => unknown,
  entry: string,
): Uint8Array {
  const isListed = list.root.children.some(({ attributes }) => isSame(attributes));
  return isListed ? list.encoded(list.xml) : list.appended(`<${list.root.prefix}${entry}/>`);
}

function addComments(main: Story, comments: [id: number, lines: string[]][], { author, date }: Stamps): void {
  const [{ files }, { path }] = [main.part, main.part.related('comments')];
  const open = (name: string, root: string, attribute: string): PartXml =>
    new PartXml(files.get(name) ?? strToU8(`${DECLARATION}<${root} ${attribute}/>`), root.replace('w:', ''));

  const part = open(path, 'w:comments', `xmlns:w="${escaped(main.namespace)}"`);
  const paragraph = (line: string, at: number): string =>
    part.tag(
      'p',
      {},
      (at === 0 ? part.tag('r', {}, part.tag('annotationRef')) : '') +
        part.tag('r', {}, (at === 0 ? part.tag('rPr', {}, part.tag('b')) : '') + part.text(escaped(line))),
    );
  const written = comments.map(([id, lines]) =>
    part.tag('comment', { id, author, date, initials: author.slice(0, 1) }, lines.map(paragraph).join('')),
  );
  files.set(path, part.appended(written.join('')));

  const relations = open(relationsPath(main.part.path), 'Relationships', `xmlns="${PACKAGE}/relationships"`);
  let id = 'rIdComments';
  while (main.part.target(id) !== undefined) id += '1';
  const types = main.namespace.includes('purl.oclc.org') ? STRICT_TYPES : RELATION_TYPES;
  files.set(
    relationsPath(main.part.path),
    register(
      relations,
      ({ Type }) => Type?.endsWith('/comments'),
      `Relationship Id="${id}" Type="${types}/comments" Target="comments.xml"`,
    ),
  );
  const name = encodeURI(`/${path}`);
  files.set(
    TYPES_PATH,
    register(
      open(TYPES_PATH, 'Types', `xmlns="${PACKAGE}/content-types"`),
      ({ PartName }) => PartName?.toLowerCase() === name.toLowerCase(),
      `Override PartName="${escaped(name)}" ContentType="${contentType('comments')}"`,
    ),
  );
}

/** A Word file with comments and tracked changes added. `draft` is what was read from it, edited or not. */
export function annotate(bytes: Uint8Array, draft: Draft, remarks: Remark[]): Uint8Array<ArrayBuffer> {
  const mainPart = Part.mainOf(bytes);
  const [{ files }, stories] = [mainPart, new Map<Part, Story>()];
  const stamps = stampsFor(files);
  function storyOf(part: Part): Story {
    const story = stories.get(part) ?? new Story(part, part.root.children.map(nameOf)[0] ?? '', stamps);
    stories.set(part, story);
    return story;
  }
  const main = storyOf(mainPart);
  const locate = locator(draft, traced(mainPart, storyOf));

  const comments = remarks.map(({ comment, change, ...stretch }): [number, string[]] => {
    const [{ lines, isExact }, id] = [locate(stretch), stamps.nextId()];
    // A text box is read after its paragraph, wherever in it the box stands.
    const inOrder = lines.flat().sort((a, b) => a.leaf.start - b.leaf.start || a.at - b.at);
    const [first] = inOrder;
    if (first) first.story.comment(id, first, inOrder.at(-1) as Letter);
    else main.commentAtStart(id);
    if (isExact && change) track(change.from, change.to, lines);
    return [id, comment(!isExact ? 'near' : first?.story.isInBox(first) ? 'box' : 'exact')];
  });
  for (const [{ path }, story] of stories) {
    const changed = story.bytes();
    if (changed) files.set(path, changed);
  }
  if (comments.length > 0) addComments(main, comments, stamps);
  return pack(files, 6);
}

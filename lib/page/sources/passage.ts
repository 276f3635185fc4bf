import { htmlOfBlock } from '../block-markup';
import { isElement, pathOf } from '../flat-tree';
import { type Block, blocksOf, textOf } from '../text-blocks';

// These only spare work. What is a citation is for the reader of drafts to say.
const MAY_CITE = /<a |https?:\/\//i;
const MAY_HAVE_NUMBER = /[[【]\^?\d|(?<!\d\s?\p{Ll}{1,2})[⁰¹²³⁴-⁹]|(?:\p{L}|\d{4}|%)[.!?]["”]?\d/u;
const MAY_BE_NOTE = /(?:^<\w+>|<br>)\s*(?:<a [^>]*>|\[\^?)?[\d⁰¹²³⁴-⁹]|^<li value/;
const LONGEST_HEADING = 30;

/** The whole paragraphs that a range touches, since a sentence's mark often stands just past the highlight. */
export function paragraphsAround(range: Range): Block[] {
  const touched = blocksOf(range);
  const nodes = new Set(touched.flatMap(({ pieces }) => pieces.map(({ node }) => node)));
  const owners = [...new Set(touched.map(({ owner }) => owner))];
  const root = pathOf(owners[0] ?? range.startContainer)
    .filter(isElement)
    .find((element) => owners.every((owner) => pathOf(owner).includes(element)));
  return root ? blocksOf(root).filter(({ pieces }) => pieces.some(({ node }) => nodes.has(node))) : [];
}

/** The nearest numbered notes after a paragraph. In a conversation or a feed, each post has numbers of its own. */
function notesAfter({ owner, pieces }: Block): string {
  const posts = owner.ownerDocument.querySelectorAll('article').length;
  for (const scope of pathOf(owner).filter(isElement)) {
    const blocks = blocksOf(scope);
    const later = blocks
      .slice(blocks.findLastIndex((block) => block.pieces[0]?.node === pieces[0]?.node) + 1)
      .map((block) => ({ html: htmlOfBlock(block), isShort: textOf(block.pieces).length <= LONGEST_HEADING }))
      .flatMap(({ html, isShort }) => (isShort || MAY_CITE.test(html) ? html : []));
    if (later.some((html) => MAY_BE_NOTE.test(html) && MAY_CITE.test(html))) return later.join('');
    if (scope.localName === 'body' || (scope.localName === 'article' && posts > 1)) break;
  }
  return '';
}

/** The paragraphs as plain HTML, with the notes that their numbers may name. Null if they can cite nothing. */
export function passageMarkup(paragraphs: Block[]): string | null {
  const [own, last] = [paragraphs.map(htmlOfBlock).join(''), paragraphs.at(-1)];
  const notes = last && MAY_HAVE_NUMBER.test(own) ? notesAfter(last) : '';
  return MAY_CITE.test(own + notes) ? `${own}<footer>${notes}</footer>` : null;
}

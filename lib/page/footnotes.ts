import { px, styleOf, TRANSPARENT } from './appearance';
import { textNodes } from './dom';

const LONGEST_LABEL = 60;
const NUMBERS = /^\d{1,3}(?:\s?[,–-]\s?\d{1,3})*,?$/;
const BRACKETED = /^\[[^\]]{1,40}\](?:[\s,–-]*\[[^\]]{1,40}\])*$/;
// 4, (4), b, iv, note 4
const LABEL = /^[[(]?(?:(?:\p{L}{1,5}\.? ?)?\d[\d\s,–-]*|\p{L}|[ivx]+|[*†‡§¶]+)[\])]?$/u;

/** The link or button that holds the mark and nothing else, or that the mark holds. */
function controlOf(mark: Element, text: string): Element | null {
  const outer = mark.closest('a, button');
  return outer?.textContent.trim() === text ? outer : mark.querySelector('a, button');
}

/** A mark that says so by its role, or a link within the page such as [4]. */
export function isNoteLink(element: Element): boolean {
  const linksWithin = element.localName === 'a' && element.getAttribute('href')?.includes('#');
  const hasRole = element.getAttribute('role') === 'doc-noteref';
  if (!linksWithin && !hasRole) return false;
  const text = element.textContent.trim();
  return hasRole
    ? LABEL.test(text) || BRACKETED.test(text)
    : /^[[*†‡]/.test(text) && LABEL.test(text) && !element.closest('code, pre');
}

/** A raised mark is a footnote if it links, has brackets or follows punctuation. Otherwise it is a power, as in km². */
export function isRaisedNote(mark: Element, textBefore: string): boolean {
  const text = mark.textContent.trim();
  if (BRACKETED.test(text) || /^[*†‡]+$/.test(text)) return true;
  if (!LABEL.test(text)) return false;
  const control = controlOf(mark, text);
  // An exponent may link to a page about it, and a year has none.
  if (control)
    return !/(?<!\b(?:19|20)\d)\d$/.test(textBefore) || (control.getAttribute('href') ?? '#').includes('#');
  return NUMBERS.test(text) && /[.,;:!?%”"»。、]$/.test(textBefore);
}

/** The element's wrappers and parts that hold its words and no others. */
function layersOf(link: Element, owner: Element): Element[] {
  const layers = [link, ...link.querySelectorAll('*')];
  for (
    let outer = link.parentElement;
    outer && outer !== owner && outer.textContent.trim() === link.textContent.trim();
    outer = outer.parentElement
  )
    layers.unshift(outer);
  return layers;
}

/**
 * A source's label as chatbots draw it: a link to another site, as an icon or as small type in a box, that stands at
 * the end of a clause in the paragraph `owner`.
 */
export function isSourceLabel(element: Element, owner: Element, textBefore: string): boolean {
  if (!textBefore || element.textContent.length > LONGEST_LABEL) return false;
  const { protocol, origin } = element as HTMLAnchorElement;
  if (!/^https?:$/.test(protocol) || origin === location.origin) return false;
  const followsStop = /[.,;:!?。]["”’)]?\s*$/.test(textBefore);
  const words = textNodes(element)[0]?.parentElement;
  if (!words) return followsStop && element.querySelector('img, svg') !== null;
  if (px(styleOf(words).fontSize) > 0.9 * px(styleOf(owner).fontSize) || words.closest('code, kbd, samp'))
    return false;
  const layers = layersOf(element, owner);
  const isBoxed = layers
    .map(styleOf)
    .some(
      ({ backgroundColor, borderLeftWidth }) => !TRANSPARENT.test(backgroundColor) || px(borderLeftWidth) > 0,
    );
  const rest = owner.ownerDocument.createRange();
  rest.selectNodeContents(owner);
  rest.setStartAfter(element);
  return isBoxed && (followsStop || !/^\s+\p{Ll}/u.test(String(rest)));
}

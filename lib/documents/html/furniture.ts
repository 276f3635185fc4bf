import type { HtmlElement } from './tree';

const ROLES = /\b(?:navigation|contentinfo|banner|search|menu|menubar|note|doc-endnotes|doc-bibliography)\b/;
// The names that sites give to what surrounds a text, and to what their readers write under it.
const NAMES =
  /(?:^|[\s_-])(?:comments?|disqus|replies|sidebar|footer|breadcrumbs?|related|share|social|promo|advert\w*|sponsor\w*|newsletter|cookies?|consent|gdpr|popup|pagination|reflist|references|refbegin|editsection|toc|noprint|ambox)(?:$|[\s_-])/i;

const isNamed = ({ localName, attributes: { role = '', id = '', class: name = '' } }: HtmlElement): boolean =>
  localName === 'footer' || ROLES.test(role) || NAMES.test(`${name} ${id}`);

/** What is no part of a page's own text. An element that holds the headline or the main text is kept, whatever its name. */
export function furnitureOf(root: HtmlElement): Set<HtmlElement> {
  const furniture = new Set<HtmlElement>();
  const [headline] = root.all(({ localName }) => localName === 'h1');
  const [article] = root.all(({ localName }) => localName === 'article');
  function holdsText(element: HtmlElement): boolean {
    const { localName, attributes } = element;
    const isMain =
      /^(?:html|body|main)$/.test(localName) ||
      attributes.role === 'main' ||
      attributes.itemprop === 'articleBody';
    const holds =
      element.children.map(holdsText).includes(true) || isMain || element === (headline ?? article);
    if (!holds && !/^h\d$/.test(localName) && isNamed(element)) furniture.add(element);
    return holds;
  }
  holdsText(root);
  return furniture;
}

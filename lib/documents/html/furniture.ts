import type { HtmlElement } from './tree';

const ROLES = /\b(?:navigation|contentinfo|banner|search|menu|menubar|note|doc-endnotes|doc-bibliography)\b/;
// What readers write under a text, and the lists of references and links around it.
const NEVER_TEXT =
  /(?:^|[\s_-])(?:comments?|disqus|replies|footer|reflist|references|refbegin|editsection|navbar|toc|ambox)(?:$|[\s_-])/i;
// These may also name a section's subject, so they count only where there is no long paragraph.
const SELDOM_TEXT =
  /(?:^|[\s_-])(?:sidebar|breadcrumbs?|related|share|social|promo|advert\w*|sponsor\w*|newsletter|cookies?|consent|gdpr|popup|pagination|noprint)(?:$|[\s_-])/i;
const LONG_PARAGRAPH = 200;

function isNamed(element: HtmlElement): boolean {
  const { role = '', id = '', class: name = '' } = element.attributes;
  if (/^(?:footer|nav)$/.test(element.localName) || ROLES.test(role) || NEVER_TEXT.test(`${name} ${id}`))
    return true;
  return (
    SELDOM_TEXT.test(`${name} ${id}`) &&
    element.all(
      (inner) =>
        inner.localName === 'table' || (inner.localName === 'p' && inner.textContent.length > LONG_PARAGRAPH),
    ).length === 0
  );
}

/** A comment in the margin, as Word and Google Docs write it out. */
export function isMarginComment({ attributes, children: [first] }: HtmlElement): boolean {
  return (
    /mso-element:\s*comment/i.test(attributes.style ?? '') ||
    (first?.localName === 'p' && /^cmnt\d/.test(first.children[0]?.attributes.id ?? ''))
  );
}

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

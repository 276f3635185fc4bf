import type { PageSelection } from './selection';

/** A post in a feed, a comment in a thread, or an article. */
export const POST =
  'article, [role="article"], [itemtype*="Comment"], [itemtype*="Posting"], .post, .comment, .message, [data-testid="tweet"]';

function elementOf(node: Node | null | undefined): Element | null {
  return node?.nodeType === Node.ELEMENT_NODE ? (node as Element) : (node?.parentElement ?? null);
}

export function anchorOf({ range, element }: PageSelection): Element | null {
  return elementOf(range?.startContainer) ?? element;
}

export function squeeze(text: string | null | undefined): string {
  return text?.replace(/\s+/g, ' ').trim() ?? '';
}

/** What matches inside `scope` and belongs to it, not to a post nested in it. */
export function ownMatches(scope: Element, selector: string): Element[] {
  return [...scope.querySelectorAll(selector)].filter((match) => {
    const post = match.closest(POST);
    return !post || post.contains(scope);
  });
}

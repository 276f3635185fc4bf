import { autoUpdate, computePosition, offset, shift } from '@floating-ui/dom';
import { GAP, MARGIN, type Side, sideFor } from './room';

/**
 * Keeps an element off the words that `words` measures, by its place and its greatest height. It stands beside them,
 * or `inCorner` for as long as they let it. Returns a function that stops.
 */
export function follow(element: HTMLElement, words: () => DOMRect | null, inCorner: boolean): () => void {
  const set = (name: string, pixels: number): void =>
    element.style.setProperty(name, `${Math.floor(pixels)}px`);
  const point = (x: number, y: number): DOMRect => new DOMRect(x, y, 0, 0);
  let side: Side | undefined = inCorner ? 'top' : undefined;

  async function place(): Promise<void> {
    const [rect, width] = [words(), element.offsetWidth];
    const view = { width: Math.min(innerWidth, document.documentElement.clientWidth), height: innerHeight };
    const isInTheWay =
      rect && rect.bottom > 0 && rect.top < view.height && rect.right > view.width - width - MARGIN;
    let [anchor, placement, room]: [DOMRect, Side, number] = [point(view.width, 0), 'bottom', view.height];
    if (rect && (isInTheWay || !inCorner)) {
      ({ side, room } = sideFor(rect, view, width, side));
      if (!side) anchor = point(view.width, view.height);
      else if (!inCorner || side === 'left') [anchor, placement] = [rect, side];
      else if (side === 'bottom') anchor = point(view.width, rect.bottom);
    } else {
      side = inCorner ? 'top' : undefined;
    }
    set('--caveat-room', room);
    const { x, y } = await computePosition({ getBoundingClientRect: () => anchor }, element, {
      strategy: 'fixed',
      placement: `${placement}-start`,
      // The card fits its room, so it crosses over only to stay in view once the words have left it.
      middleware: [offset(GAP), shift({ padding: MARGIN, crossAxis: true })],
    });
    set('--caveat-x', x);
    set('--caveat-y', y);
  }
  // No event tells that a range has moved, as it does in a pane that scrolls or under text that arrives.
  return autoUpdate({ getBoundingClientRect: () => words() ?? point(0, 0) }, element, place, {
    animationFrame: true,
    layoutShift: false,
  });
}

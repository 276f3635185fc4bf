/** In pixels: from the window's edge, and from the words. */
export const [MARGIN, GAP] = [12, 8];

// A side is chosen for a card that has grown, and kept while it serves, so that the card does not jump.
const [AMPLE, ENOUGH, LEAST] = [380, 260, 100];

export type Side = 'bottom' | 'top' | 'right' | 'left';

/** Where a card can stand clear of some words, and how tall it may be there. Words that fill the window leave no side. */
export function sideFor(
  { top, right, bottom, left }: Pick<DOMRect, Side>,
  view: { width: number; height: number },
  cardWidth: number,
  present?: Side,
): { side?: Side; room: number } {
  const beside = (space: number): number =>
    space - GAP - MARGIN >= cardWidth ? view.height - 2 * MARGIN : 0;
  const rooms = {
    bottom: view.height - bottom - GAP - MARGIN,
    top: top - GAP - MARGIN,
    right: beside(view.width - right),
    left: beside(left),
  };
  const most = Math.max(...Object.values(rooms));
  if (most < LEAST) return { room: view.height / 2 };
  const side =
    present && rooms[present] >= Math.min(ENOUGH, most)
      ? present
      : (Object.keys(rooms) as Side[]).find((one) => rooms[one] >= Math.min(AMPLE, most));
  return { side, room: rooms[side as Side] };
}

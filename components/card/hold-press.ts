import type { PointerEvent } from 'react';

const CONTROL = 'button, summary, a[href]';

/**
 * Gives a click to the control that was pressed, even if arriving text moves it before the release.
 * Dragging the pointer off the place where the control stood still cancels the click.
 */
export function holdPress({
  target,
  pointerId,
  button,
  screenX,
  screenY,
  clientX,
  clientY,
}: PointerEvent): void {
  const control = (target as Element).closest<HTMLElement>(CONTROL);
  if (!control || button !== 0) return;
  // The frame may move too, so the place is kept in the screen's coordinates.
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const released = new AbortController();
  const { signal } = released;
  control.setPointerCapture(pointerId);
  control.addEventListener(
    'pointermove',
    (move) => {
      const [x, y] = [clientX + move.screenX - screenX, clientY + move.screenY - screenY];
      if (x < left || x > right || y < top || y > bottom) control.releasePointerCapture(pointerId);
    },
    { signal },
  );
  control.addEventListener('lostpointercapture', () => released.abort(), { signal });
}

import { type RefObject, useLayoutEffect } from 'react';

/**
 * Sets each finding level with its sentence, or as near below as those before it allow. With `level`, those before
 * that finding make way upwards. The styles use this only where the two stand side by side.
 */
function arrange(desk: HTMLElement, level?: string): void {
  const list = desk.querySelector('ol') as HTMLElement;
  const origin = desk.getBoundingClientRect().top;
  const lines = new Map(
    Array.from(
      desk.querySelectorAll<HTMLElement>('[data-claim]'),
      (line) => [line.dataset.claim, line] as const,
    ).reverse(),
  );
  const cards = Array.from(list.children as HTMLCollectionOf<HTMLElement>, (card) => ({
    card,
    top: (lines.get(card.dataset.finding)?.getBoundingClientRect().top ?? origin) - origin,
    height: card.offsetHeight + Number.parseFloat(getComputedStyle(card).marginBottom),
  }));
  const pinned = cards.findIndex(({ card }) => level && card.dataset.finding === level);
  let bottom = 0;
  for (const [at, one] of cards.entries()) {
    if (at !== pinned) one.top = Math.max(one.top, bottom);
    bottom = one.top + one.height;
  }
  let ceiling = cards[pinned]?.top ?? 0;
  for (const one of cards.slice(0, Math.max(0, pinned)).reverse())
    ceiling = one.top = Math.min(one.top, ceiling - one.height);
  bottom = 0;
  for (const { card, top, height } of cards) {
    card.style.setProperty('--lead', `${top - bottom}px`);
    bottom = top + height;
  }
}

export function useBeside(desk: RefObject<HTMLElement | null>, level?: string): void {
  useLayoutEffect(() => {
    const { current } = desk;
    if (!current) return;
    arrange(current, level);
    const sizes = new ResizeObserver(() => arrange(current, level));
    for (const part of current.querySelectorAll('.ProseMirror, .finding')) sizes.observe(part);
    return () => sizes.disconnect();
  });
}

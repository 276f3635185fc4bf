import { type RefObject, useLayoutEffect } from 'react';

/** Sets each finding level with its sentence, or as near below as those before it allow. */
function arrange(desk: HTMLElement): void {
  const origin = desk.getBoundingClientRect().top;
  const lines = new Map<string | undefined, HTMLElement>();
  for (const line of desk.querySelectorAll<HTMLElement>('[data-claim]'))
    if (!lines.has(line.dataset.claim)) lines.set(line.dataset.claim, line);
  // All is measured before anything moves, so that the page is laid out once.
  const cards = Array.from(desk.querySelectorAll<HTMLElement>('.finding'), (card) => ({
    card,
    top: (lines.get(card.dataset.finding)?.getBoundingClientRect().top ?? origin) - origin,
    height: card.offsetHeight + Number.parseFloat(getComputedStyle(card).marginBottom),
  }));
  let bottom = 0;
  for (const { card, top, height } of cards) {
    const lead = Math.max(0, top - bottom);
    card.style.setProperty('--lead', `${lead}px`);
    bottom += lead + height;
  }
}

/** The styles follow this only where the draft and its findings stand side by side. */
export function useBeside(desk: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const { current } = desk;
    if (!current) return;
    arrange(current);
    const sizes = new ResizeObserver(() => arrange(current));
    for (const part of current.querySelectorAll('.ProseMirror, .finding')) sizes.observe(part);
    return () => sizes.disconnect();
  });
}

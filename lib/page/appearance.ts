import type { Shift } from '@/lib/text/superscripts';

import { hasOwnText, isElement, pathOf } from './flat-tree';

// What these hold is a fallback, a reading aid or a field's value.
const NO_TEXT = /^(?:audio|canvas|caveat-card|iframe|object|rp|rt|rtc|select|textarea|video)$/;
export const TRANSPARENT = /^rgba\(.*, 0\)$|\/ 0\)$/;
const FAR_PX = 500;

export const styleOf = (element: Element): CSSStyleDeclaration => getComputedStyle(element);
export const px = (length: string): number => Number.parseFloat(length) || 0;

/** A `del` may be drawn in red, with no line. */
export function isStruck(element: Element, style: CSSStyleDeclaration): boolean {
  return element.localName === 'del' || style.textDecorationLine.includes('line-through');
}

function isClipped(element: Element, style: CSSStyleDeclaration): boolean {
  if (/^inset\((?:[5-9]\d|100)%|^circle\(0(?:px|%)?[ )]|^polygon\((?:0px 0px,? ?)+\)/.test(style.clipPath))
    return true;
  if (/^(?:inline|contents)$/.test(style.display) || /^(?:body|html)$/.test(element.localName)) return false;
  if (/absolute|fixed/.test(style.position)) {
    const [top, right, bottom, left] = style.clip.match(/-?[\d.]+(?=px)|auto/g)?.map(Number) ?? [];
    if (Number(bottom) - Number(top) <= 1 || Number(right) - Number(left) <= 1) return true;
  }
  if (style.overflow === 'visible' && style.transform === 'none') return false;
  const { width, height } = element.getBoundingClientRect();
  if (style.overflow === 'visible')
    return /^matrix\(0, 0, 0,|^matrix\(.*, 0, 0, 0, .*,/.test(style.transform);
  return (width <= 1 && style.overflowX !== 'visible') || (height <= 1 && style.overflowY !== 'visible');
}

function isOffScreen(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display !== 'inline' && px(style.textIndent) < -FAR_PX) return true;
  if (style.position === 'static') return false;
  const { left, right, bottom, width } = element.getBoundingClientRect();
  const { scrollX = 0, scrollY = 0, innerWidth = 0 } = element.ownerDocument.defaultView ?? {};
  // What is only scrolled out of a pane has no such offset.
  const moved = (...sides: string[]): boolean => sides.some((side) => Math.abs(px(side)) > FAR_PX);
  if (width > 0 && right + scrollX <= 0) return style.position !== 'relative' || moved(style.left);
  if (left > innerWidth + FAR_PX) return moved(style.left);
  return bottom + scrollY < 0 && px(style.top) + px(style.marginTop) < -FAR_PX;
}

/** Some pages fade each paragraph in as the reader scrolls to it. */
function awaitsScroll(element: Element, style: CSSStyleDeclaration): boolean {
  return (
    style.display === 'block' &&
    /static|relative/.test(style.position) &&
    (px(style.transitionDuration) > 0 || style.animationName !== 'none') &&
    element.getBoundingClientRect().top > innerHeight
  );
}

/** Whether nothing in the element can be seen. */
export function isHidden(element: Element, style: CSSStyleDeclaration): boolean {
  if (NO_TEXT.test(element.localName)) return true;
  if (style.display === 'contents') return false;
  return (
    !element.checkVisibility() ||
    (style.contentVisibility === 'hidden' && style.display !== 'inline') ||
    (Number(style.opacity) < 0.02 && !awaitsScroll(element, style)) ||
    isClipped(element, style) ||
    isOffScreen(element, style)
  );
}

function hasNoInk(element: Element, style: CSSStyleDeclaration): boolean {
  const { color } = style;
  const around = (): CSSStyleDeclaration[] => pathOf(element).filter(isElement).map(styleOf);
  if (TRANSPARENT.test(color))
    return style.textShadow === 'none' && !around().some(({ backgroundClip }) => backgroundClip === 'text');
  // A whole line may stand on a picture, so only words within a line are compared with their background.
  const parent = element.parentElement;
  if (style.display !== 'inline' || element.localName === 'a' || !parent) return false;
  if (styleOf(parent).color === color || !hasOwnText(parent)) return false;
  const backdrop = around().find(
    ({ backgroundColor, backgroundImage }) =>
      backgroundImage !== 'none' || !TRANSPARENT.test(backgroundColor),
  );
  if (backdrop) return backdrop.backgroundImage === 'none' && backdrop.backgroundColor === color;
  return color === 'rgb(255, 255, 255)' && !style.colorScheme.includes('dark');
}

/** Whether the element's own text can be seen. A child may differ. */
export function showsText(element: Element, style: CSSStyleDeclaration): boolean {
  return style.visibility === 'visible' && px(style.fontSize) >= 2 && !hasNoInk(element, style);
}

/** Whether an inline element is set above or below the line. */
export function shiftOf(element: Element, style: CSSStyleDeclaration): Shift | null {
  const { verticalAlign } = style;
  const named = `${element.localName} ${verticalAlign} ${style.fontVariantPosition}`;
  if (/(?:^| )sup(?:er)?(?: |$)/.test(named)) return 'raised';
  if (/(?:^| )sub(?: |$)/.test(named)) return 'lowered';
  const relative = style.position === 'relative';
  if (verticalAlign === 'baseline' && !relative) return null;
  // An offset also lines up badges and icons, which hold words or nothing.
  if (!/^\S{1,8}$/.test(element.textContent.trim())) return null;
  const size = px(style.fontSize);
  if (/top$/.test(verticalAlign))
    return element.parentElement && size < 0.85 * px(styleOf(element.parentElement).fontSize)
      ? 'raised'
      : null;
  const lift =
    px(verticalAlign) * (verticalAlign.endsWith('%') ? size / 100 : 1) - (relative ? px(style.top) : 0);
  return Math.abs(lift) < 0.19 * size ? null : lift > 0 ? 'raised' : 'lowered';
}

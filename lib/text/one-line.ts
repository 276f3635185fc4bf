/** Text that can neither start a line of its own nor reorder the words around it. */
export function oneLine(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '').replace(/[\s\u0085]+/g, ' ');
}

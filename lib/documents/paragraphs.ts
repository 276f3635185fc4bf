const LONGEST_HEADING = 50;

/** With single spaces, and none of the characters that only guide a line's break. */
export const squeezed = (text: string): string =>
  text.replace(/[\u00ad\u200b\ufeff]/g, '').replace(/\s+/g, ' ');

/** With a blank line between them. */
export const joinParagraphs = (paragraphs: string[]): string =>
  paragraphs
    .map((paragraph) => squeezed(paragraph).trim())
    .filter(Boolean)
    .join('\n\n');

/** Each line is a paragraph, unless it was wrapped in the middle of a sentence. */
export function plainText(text: string): string {
  const paragraphs: string[] = [];
  let previous = '';
  for (const line of text.split('\n').map((one) => one.trim())) {
    const unfinished = previous && !/\p{Sentence_Terminal}["”’)]*$/u.test(previous.slice(-4));
    const wrapped = line && unfinished && (previous.length > LONGEST_HEADING || /^\p{Ll}/u.test(line));
    paragraphs.push(wrapped ? `${paragraphs.pop()} ${line}` : line);
    previous = line;
  }
  return joinParagraphs(paragraphs);
}

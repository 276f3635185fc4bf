const LONGEST_TEXT = 500_000;
const LONGEST_HEADING = 50;

/** With a blank line between them. Of a very long text, only the start is kept. */
export function joinParagraphs(paragraphs: string[]): string {
  const text = paragraphs
    .map((paragraph) =>
      paragraph
        .replace(/[\u00ad\u200b\ufeff]/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean)
    .join('\n\n');
  if (text.length <= LONGEST_TEXT) return text;
  const end = text.lastIndexOf('\n\n', LONGEST_TEXT);
  return text.slice(0, end > LONGEST_TEXT / 2 ? end : LONGEST_TEXT);
}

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

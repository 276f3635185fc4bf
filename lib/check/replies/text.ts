import { jsonField } from './json';
import { unwrap } from './unwrap';
/** Unifies full-width forms and drops Markdown emphasis, so that patterns need one spelling. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\\boxed|[*_`#${}]/g, '')
    .replace(/[ \t]{2,}|\t/g, ' ');
}

export function toNumber(text: string): number {
  return Number(text.replace(',', '.').replace('−', '-'));
}

/** A model's line without the label, tags or quotation marks that it put around it. */
function bareLine(line: string): string {
  return line
    .replace(/<\/?statement>|\*\*/g, '')
    .replace(/^\s*(?:[-*•]|\d{1,2}[.)])\s+/, '')
    .replace(/^\s*(?:statement|claim(?: \d+)?):/i, '')
    .trim()
    .replace(/^["“]([^"“”]*)["”]$/, '$1');
}

export function answerLines(reply: string): string[] {
  return unwrap(reply)
    .split('\n')
    .map(bareLine)
    .filter((line) => line && !line.endsWith(':'));
}

/** The texts in the field `name` of a JSON reply, or else the reply's lines. */
export function answerTexts(reply: string, name: string): string[] {
  const field = jsonField(reply, name);
  if (field === undefined) return answerLines(reply);
  return [field].flat().flatMap((text) => (typeof text === 'string' && text.trim()) || []);
}

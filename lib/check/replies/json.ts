import { parseJson } from '@/lib/locale/json';
import { unwrap } from './unwrap';

// A field and its text or number. The text may be unfinished, since this also reads a reply as it streams.
const FIELD = /"([^"\\\n]{1,40})"\s*:\s*\[?\s*(?:"((?:[^"\\]|\\u[\da-f]{4}|\\[^u])*)|(-?\d[\d.]*))/gi;
const ESCAPES: Record<string, string> = { n: '\n', t: ' ', r: '' };

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, character = '') =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[character] ?? character),
  );
}

/** The fields of an answer that is a JSON object. Null for any other. */
export function jsonFields(answer: string): { name: string; value: string }[] | null {
  if (!/^\[?\s*\{\s*(?:"|$)|^\[$/.test(answer)) return null;
  return [...answer.matchAll(FIELD)].map(([, name = '', text, number]) => ({
    name: name.replaceAll('_', ' '),
    value: number ?? unescaped(text ?? ''),
  }));
}

/** A JSON answer as plain lines: its texts, and then `| name: number` for each number. */
export function withoutJson(answer: string): string {
  const fields = jsonFields(answer);
  if (!fields) return answer;
  const isNumber = ({ value }: { value: string }): boolean => /^-?\d[\d.,/% ]*$/.test(value);
  return [
    ...fields.filter((field) => !isNumber(field)).map(({ value }) => value),
    ...fields.filter(isNumber).map(({ name, value }) => `| ${name}: ${value}`),
  ].join('\n');
}

/** A field of a reply that is one JSON object. Undefined for any other reply. */
export function jsonField(reply: string, name: string): unknown {
  return (parseJson(unwrap(reply)) as Record<string, unknown> | null | undefined)?.[name];
}

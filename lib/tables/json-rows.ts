import { InputError } from './decode';
import { columnName, type Row } from './row';

function toRow(value: unknown, line: number, names: Map<string, string>): Row {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError('expected a JSON object, such as {"claim": "…"}.', line);
  }
  const fields: Row['fields'] = Object.create(null);
  for (const [key, field] of Object.entries(value)) {
    if (!names.has(key)) names.set(key, columnName(key));
    const name = names.get(key) as string;
    if (name in fields) throw new InputError(`two fields are named “${name}”. Rename one.`, line);
    fields[name] = field;
  }
  return { line, fields };
}

// Ids run to 39 digits, and a JavaScript number would round them.
function keepLongIds(json: string): string {
  return json.replace(/((?<!\\)"\w{0,20}id"\s*:\s*)(\d{16,})(?=\s*[,}])/gi, '$1"$2"');
}

function parseWhole(text: string): unknown {
  try {
    return JSON.parse(keepLongIds(text));
  } catch {
    return undefined;
  }
}

/** JSON Lines, or one JSON array, whose items are then numbered in place of lines. */
export function readJsonRows(text: string): Row[] {
  const names = new Map<string, string>();
  const whole = /^\s*(?:\[|\{\s*\n)/.test(text) ? parseWhole(text) : undefined;
  if (whole !== undefined) return [whole].flat().map((item, index) => toRow(item, index + 1, names));

  return text.split('\n').flatMap((json, index) => {
    if (!json.trim()) return [];
    const value = parseWhole(json.trim());
    if (value === undefined)
      throw new InputError('this is not valid JSON. Give one object a line.', index + 1);
    return [toRow(value, index + 1, names)];
  });
}

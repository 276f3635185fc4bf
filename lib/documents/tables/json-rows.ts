import { parseJson } from '@/lib/locale/json';
import { t } from '@/lib/locale/translate';
import { InputError } from '../decode';
import { parseFileJson } from '../file-json';
import { factCheckRows } from './fact-check-json';
import { columnName, type Row } from './row';

// Every row repeats the same few names.
const knownNames = new Map<string, string>();

function knownName(key: string): string {
  const name = knownNames.get(key) ?? columnName(key);
  if (knownNames.size < 1_000) knownNames.set(key, name);
  return name;
}

export function toRow(value: unknown, line: number, nameOf = knownName): Row {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError(t('expected a JSON object, such as {"claim": "…"}.'), line);
  }
  const fields: Row['fields'] = {};
  for (const [key, field] of Object.entries(value)) {
    const name = nameOf(key);
    if (Object.hasOwn(fields, name))
      throw new InputError(t('two fields are named “{name}”. Rename one.', { name }), line);
    fields[name] = field;
  }
  return { line, fields };
}

// Ids run to 39 digits, and a JavaScript number would round them.
function keepLongIds(json: string): string {
  return json.replace(/((?<!\\)"[\w -]{1,40}"\s*:\s*)(\d{16,})(?=\s*[,}])/gi, '$1"$2"');
}

export function readJsonLine(text: string, line: number, nameOf = knownName): Row {
  const value = parseFileJson(text.trim(), line);
  if (value === undefined) throw new InputError(t('this is not valid JSON. Give one object a line.'), line);
  const row = toRow(value, line, nameOf);
  const rounded = Object.values(row.fields).some(
    (field) => typeof field === 'number' && field > Number.MAX_SAFE_INTEGER,
  );
  return rounded ? toRow(parseJson(keepLongIds(text.trim())), line, nameOf) : row;
}

/** JSON Lines, or one JSON array, whose items are then numbered in place of lines. */
export function readJsonRows(text: string, nameOf = knownName): Row[] {
  const whole = /^\s*(?:\[|\{\s*\n|\{\s*"(?:claims|nextPageToken)")/.test(text)
    ? parseFileJson(keepLongIds(text))
    : undefined;
  if (whole !== undefined)
    return [whole]
      .flat()
      .flatMap((item) => factCheckRows(item) ?? [item])
      .map((item, index) => toRow(item, index + 1, nameOf));
  return text
    .split('\n')
    .flatMap((json, index) => (json.trim() ? [readJsonLine(json, index + 1, nameOf)] : []));
}

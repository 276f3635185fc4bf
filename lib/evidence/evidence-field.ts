import * as z from 'zod/mini';
import { InputError } from '@/lib/documents/decode';
import { parseFileJson } from '@/lib/documents/file-json';
import type { Row } from '@/lib/documents/tables/row';
import { t } from '@/lib/locale/translate';
import type { Document } from '@/lib/support/schema';

const documentSchema = z.union([
  z.string(),
  z.object({ text: z.string(), title: z.nullish(z.string()), url: z.nullish(z.string()) }),
]);

/** The `evidence` column: text, or a list of `{text, title, url}`, which a CSV cell holds as JSON. */
export function evidenceField({ fields, line }: Pick<Row, 'fields'> & Partial<Row>): Document[] {
  const cell = fields.evidence ?? '';
  const value =
    typeof cell === 'string' && /^\s*\[\s*(?:[{"]|\]\s*$)/.test(cell)
      ? (parseFileJson(cell, line) ?? cell)
      : cell;
  // FEVER lists where its sentences are, and not what they say.
  if (Array.isArray(value) && value.every(Array.isArray) && value.flat().every(Array.isArray)) return [];
  const { data } = z.array(documentSchema).safeParse([value].flat());
  if (!data) throw new InputError(t('“evidence” must be text, or a list of {"text": "…"}.'), line);
  return data
    .map((item) =>
      typeof item === 'string'
        ? { text: item }
        : { text: item.text, title: item.title ?? undefined, url: item.url ?? undefined },
    )
    .filter(({ text }) => text.trim());
}

import * as z from 'zod/mini';
import { decodeText, InputError } from '@/lib/documents/decode';
import { parseFileJson } from '@/lib/documents/file-json';
import { t } from '@/lib/locale/translate';

export const FILE_VERSIONS = { 'caveat-history': 3, 'caveat-settings': 1 };
export type Format = keyof typeof FILE_VERSIONS;

const envelopeSchema = z.looseObject({
  format: z.enum(['caveat-history', 'caveat-settings']),
  version: z.int().check(z.gte(1)),
});

export function refusal(cause: string): InputError {
  return new InputError(`${cause} ${t('Nothing was changed.')}`);
}

/** The content of one of Caveat's own files, if all of it is sound. */
export function openEnvelope<Content>(
  bytes: Uint8Array,
  format: Format,
  schemaOf: (version: number) => z.ZodMiniType<Content>,
): Content {
  const json = parseFileJson(decodeText(bytes));
  if (json === undefined) throw refusal(t('This file is cut short, damaged or not JSON.'));
  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) throw refusal(t('This file was not exported from Caveat as JSON.'));
  if (envelope.format !== format) {
    throw refusal(
      format === 'caveat-history'
        ? t('This file holds settings. Import it on the settings page.')
        : t('This file holds checks. Import it on the history page.'),
    );
  }
  if (envelope.version > FILE_VERSIONS[format])
    throw refusal(t('A newer Caveat wrote this file. Update Caveat to read it.'));
  const { data, error } = schemaOf(envelope.version).safeParse(json);
  if (error)
    throw refusal(t('This file is damaged at “{place}”.', { place: error.issues[0]?.path.join('.') ?? '' }));
  return data;
}

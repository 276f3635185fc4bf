import * as z from 'zod/mini';
import { upgradeCheck } from '@/lib/check/upgrade';
import type { CheckRecord } from './check-record';
import { unpack } from './pack';
import { recordSchema } from './record-schema';
import { recordV1Schema, upgradeRecord } from './record-v1';

const fromV2 = z.pipe(
  z.transform((record: unknown): unknown => ({ ...(upgradeCheck(record) as object), version: 3 })),
  recordSchema,
);
const fromV1 = z.pipe(z.pipe(recordV1Schema, z.transform(upgradeRecord)), fromV2);

/** Reads a record of that version as one of today's. */
export function recordSchemaOf(version: unknown): z.ZodMiniType<CheckRecord> {
  return version === 1 ? fromV1 : version === 2 ? fromV2 : recordSchema;
}

/** Null if it is damaged. An old record is upgraded as it is read, and stays on disk as it is. */
export function readRecord(value: unknown): CheckRecord | null {
  const { version, sentences } = (value ?? {}) as { version?: unknown; sentences?: unknown };
  const record = recordSchemaOf(version).safeParse(value).data;
  return record ? unpack({ ...record, sentences: Array.isArray(sentences) ? sentences : undefined }) : null;
}

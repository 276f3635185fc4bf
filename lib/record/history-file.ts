import * as z from 'zod/mini';
import { interrupted } from '@/lib/check/errors';
import { failedResult } from '@/lib/check/result';
import type { CheckRecord } from '@/lib/storage/check-record';
import { recordSchema } from '@/lib/storage/record-schema';
import { type KeptCheck, reviewSchema } from '@/lib/storage/review';
import { MAX_FILE_BYTES } from '@/lib/tables/decode';
import { FILE_VERSION, openEnvelope } from './envelope';

const fileSchema = z.object({
  checks: z.array(z.object({ record: recordSchema, review: z.nullable(reviewSchema) })),
});
const OPENING = `{"format":"caveat-history","version":${FILE_VERSION},"checks":[\n`;
const CLOSING = '\n]}\n';

/** More than one file only where one would be too large to import. */
export function historyFiles(checks: KeptCheck[], mostBytes = MAX_FILE_BYTES): Blob[] {
  const files: string[][] = [];
  let room = 0;
  for (const check of checks) {
    const line = JSON.stringify(check);
    const bytes = new TextEncoder().encode(line).length + 2;
    if (bytes > room) {
      files.push([]);
      room = mostBytes - OPENING.length - CLOSING.length;
    }
    files.at(-1)?.push(line);
    room -= bytes;
  }
  return files.map((lines) => new Blob([OPENING, lines.join(',\n'), CLOSING], { type: 'application/json' }));
}

/** A check that was still running comes back as interrupted. */
export function readHistoryFile(bytes: Uint8Array): KeptCheck[] {
  return openEnvelope(bytes, 'caveat-history', fileSchema).checks.map(({ record: read, review }) => {
    const record = read as unknown as CheckRecord;
    return {
      record: record.result.outcome
        ? record
        : { ...record, result: failedResult(record.result, interrupted()) },
      review,
    };
  });
}

import * as z from 'zod/mini';
import { failure } from '@/lib/check/errors';
import { endCheck, withCheck } from '@/lib/check/state';
import { MAX_FILE_BYTES } from '@/lib/documents/decode';
import { annotationSchema, type KeptCheck } from '@/lib/storage/annotation';
import { recordSchemaOf } from '@/lib/storage/read-record';
import { FILE_VERSIONS, openEnvelope } from './envelope';

/** The file calls an annotation `review`. */
type ExportedCheck = Pick<KeptCheck, 'record'> & { review: KeptCheck['annotation'] };

function fileSchema(version: number): z.ZodMiniType<{ checks: ExportedCheck[] }> {
  const record = recordSchemaOf(version);
  return z.object({ checks: z.array(z.object({ record, review: z.nullable(annotationSchema) })) });
}

const OPENING = `{"format":"caveat-history","version":${FILE_VERSIONS['caveat-history']},"checks":[\n`;
const CLOSING = '\n]}\n';

/** More than one file only where one would be too large to import. */
export function historyFiles(checks: KeptCheck[], mostBytes = MAX_FILE_BYTES): Blob[] {
  const files: string[][] = [];
  let room = 0;
  for (const { record, annotation } of checks) {
    const line = JSON.stringify({ record, review: annotation } satisfies ExportedCheck);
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
  return openEnvelope(bytes, 'caveat-history', fileSchema).checks.map(({ record, review }) => ({
    record: record.assessment.outcome ? record : withCheck(record, endCheck(record, failure('interrupted'))),
    annotation: review,
  }));
}

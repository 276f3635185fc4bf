import * as z from 'zod/mini';
import { failure } from '@/lib/check/errors';
import { endCheck, withCheck } from '@/lib/check/state';
import { MAX_FILE_BYTES } from '@/lib/documents/decode';
import { annotationSchema, type KeptCheck } from '@/lib/storage/annotation';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { LooseRequest } from '@/lib/storage/history-database';
import { recordSchemaOf } from '@/lib/storage/read-record';
import { FILE_VERSIONS, openEnvelope } from './envelope';

/** The file calls an annotation `review`. */
type ExportedCheck = Pick<KeptCheck, 'record'> & { review: KeptCheck['annotation'] };

export interface HistoryFile {
  checks: KeptCheck[];
  requests: LooseRequest[];
}

const looseRequest = z.object({
  id: z.string(),
  model: z.string(),
  usage: z.object({ input: z.number(), output: z.number() }),
});

function fileSchema(version: number): z.ZodMiniType<{ checks: ExportedCheck[]; requests?: LooseRequest[] }> {
  const record = recordSchemaOf(version);
  return z.object({
    requests: z.optional(z.array(looseRequest)),
    checks: z.array(z.object({ record, review: z.nullable(annotationSchema) })),
  });
}

const CLOSING = '\n]}\n';

/** More than one file only where one would be too large to import. The first holds the requests. */
export function historyFiles({ checks, requests }: HistoryFile, mostBytes = MAX_FILE_BYTES): Blob[] {
  const bytesOf = (text: string): number => new TextEncoder().encode(text).length;
  const opening = (at: number): string =>
    `{"format":"caveat-history","version":${FILE_VERSIONS['caveat-history']},"requests":${JSON.stringify(at === 0 ? requests : [])},"checks":[\n`;
  const files: string[][] = [[]];
  let room = mostBytes - bytesOf(opening(0) + CLOSING);
  for (const { record, annotation } of checks) {
    const line = JSON.stringify({ record, review: annotation } satisfies ExportedCheck);
    const bytes = bytesOf(line) + 2;
    if (bytes > room) {
      room = mostBytes - bytesOf(opening(files.length) + CLOSING);
      files.push([]);
    }
    files.at(-1)?.push(line);
    room -= bytes;
  }
  return files.map(
    (lines, at) => new Blob([opening(at), lines.join(',\n'), CLOSING], { type: 'application/json' }),
  );
}

/** A check that was still running comes back as interrupted. */
export function readHistoryFile(bytes: Uint8Array): HistoryFile {
  const { checks, requests = [] } = openEnvelope(bytes, 'caveat-history', fileSchema);
  const ended = (record: CheckRecord): CheckRecord =>
    record.assessment.outcome ? record : withCheck(record, endCheck(record, failure('interrupted')));
  return {
    requests,
    checks: checks.map(({ record, review }) => ({ record: ended(record), annotation: review })),
  };
}

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { decodeText, InputError } from '@/lib/documents/decode';
import { parseFileJson } from '@/lib/documents/file-json';
import { readJsonLine } from '@/lib/documents/tables/json-rows';
import { readRows } from '@/lib/documents/tables/read-rows';
import type { Row } from '@/lib/documents/tables/row';
import { assertKnownLabels, type LabelMap, mapLabel } from '@/lib/research/datasets/label-map';
import { type ReadOptions, type ReadRun, RunReader } from '@/lib/research/runs/run-reader';
import { aboutFile, readData } from '../input';
import { notify } from '../terminal';

// Decoded whole, a large log would take several times its size in memory.
const STREAM_FROM_BYTES = 20 * 1024 * 1024;

/** A crash can leave the last line half written. */
export function isTorn(lastLine: string): boolean {
  return lastLine.startsWith('{') && parseFileJson(lastLine) === undefined;
}

function warnIfTorn(lastLine: string, line: number): boolean {
  const torn = line > 1 && isTorn(lastLine);
  if (torn) notify(`Line ${line} is unfinished and was left out. Resume the run to complete it.`);
  return torn;
}

async function streamRows(
  path: string,
  encoding: string | undefined,
  onRow: (row: Row) => void,
): Promise<void> {
  let rest = Buffer.alloc(0);
  let line = 0;
  const take = (bytes: Buffer): void => {
    const text = decodeText(bytes, encoding);
    line += 1;
    if (text.trim()) onRow(readJsonLine(text, line));
  };
  for await (const piece of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    rest = Buffer.concat([rest, piece]);
    for (let end = rest.indexOf(10); end >= 0; end = rest.indexOf(10)) {
      take(rest.subarray(0, end));
      rest = rest.subarray(end + 1);
    }
  }
  if (!warnIfTorn(rest.toString(), line + 1)) take(rest);
}

function wholeRows(bytes: Uint8Array, name: string, encoding?: string): Row[] {
  const lines = decodeText(bytes, encoding).split('\n');
  if (warnIfTorn(lines.at(-1) ?? '', lines.length)) lines.pop();
  const rows = readRows(lines.join('\n'), name, ['label']);
  if (!rows)
    throw new InputError('This is not a run log. Each line needs “id”, “statement”, “label” and “reply”.');
  return rows;
}

export async function readLog(
  path: string,
  { encoding, label, ...options }: ReadOptions & { encoding?: string; label?: LabelMap },
): Promise<ReadRun> {
  const reader = new RunReader(options);
  const size = await stat(path).then(
    (file) => file.size,
    () => 0,
  );
  const streamed = size >= STREAM_FROM_BYTES && /\.(?:jsonl|ndjson)$/i.test(path);
  const rows = streamed
    ? []
    : await readData(path, encoding, (bytes, name) => {
        const mapped = wholeRows(bytes, name, encoding).flatMap((row) => mapLabel(row, label));
        assertKnownLabels(mapped);
        return mapped;
      });
  return aboutFile(path, async () => {
    if (streamed) await streamRows(path, encoding, (row) => mapLabel(row, label).forEach(reader.add, reader));
    for (const row of rows) reader.add(row);
    return reader.finish();
  });
}

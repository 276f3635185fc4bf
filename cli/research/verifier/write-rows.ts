import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Chance } from './chance';
import { contrastRows } from './contrast/contrast-rows';
import { corpusOf } from './contrast/corpus';
import { editedRows } from './contrast/edited-rows';
import { publicRows } from './public-rows';
import type { Row } from './row';
import { readSets } from './sets';
import { split } from './split';
import { tuningRows } from './tuning-rows';

const SEED = 0;

function write(file: string, rows: Row[]): void {
  writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  const counts: Record<string, Record<string, number>> = {};
  for (const { set, label } of rows)
    counts[set] = { ...counts[set], [label]: (counts[set]?.[label] ?? 0) + 1 };
  console.log(`${file}: ${rows.length} rows`);
  console.table(counts);
}

const [data, out] = process.argv.slice(2);
if (data && out) {
  const { training, tuning } = split(readSets(data));
  const corpus = corpusOf(training);
  mkdirSync(out, { recursive: true });
  write(join(out, 'training.jsonl'), [
    ...publicRows(training, new Chance(SEED, 'public')),
    ...editedRows(training, corpus, new Chance(SEED, 'edited')),
    ...contrastRows(corpus, SEED),
  ]);
  write(join(out, 'tuning.jsonl'), tuningRows(tuning));
} else {
  console.error('Usage: write-rows.js DATA-FOLDER OUTPUT-FOLDER');
  process.exitCode = 2;
}

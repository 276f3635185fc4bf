import { existsSync, statSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Dataset, type DatasetOptions, readDataset } from '@/lib/research/datasets/dataset';
import type { LabelMap } from '@/lib/research/datasets/label-map';
import { downloadLiarNew, readArticles } from '@/lib/research/datasets/liar-new';
import { CACHE } from '../cache';
import { aboutFile, readData, readInput } from '../input';
import { notify } from '../terminal';

export interface DatasetFlags extends DatasetOptions {
  articles?: string;
  label?: LabelMap;
}

async function cachedLiarNew(): Promise<string> {
  const path = join(CACHE, 'LIAR-New.jsonl');
  if (existsSync(path)) return path;
  notify('Downloading LIAR-New (Pelrine et al., 2023)…');
  const bytes = await downloadLiarNew(process.env.CAVEAT_LIAR_NEW_URL);
  // A sign-in page must not be cached as the dataset.
  await aboutFile('The download', () => readDataset(bytes, path));
  await aboutFile(path, async () => {
    await mkdir(CACHE, { recursive: true });
    await writeFile(`${path}.tmp`, bytes);
    await rename(`${path}.tmp`, path);
  });
  return path;
}

/** `source` is a path, or `liar-new` or `liar-new-fr` for the authors' file. */
export async function loadDataset(source: string, flags: DatasetFlags): Promise<Dataset> {
  const named = /^liar-new(?:-fr)?$/i.test(source) && !statSync(source, { throwIfNoEntry: false })?.isFile();
  const options = {
    ...flags,
    labels: flags.label,
    column: flags.column ?? (named && /-fr$/i.test(source) ? 'french' : undefined),
  };
  const dataset = await readData(named ? await cachedLiarNew() : source, flags.encoding, (bytes, name) =>
    readDataset(bytes, name, options),
  );
  if (!flags.articles) return dataset;
  const articles = await readInput(flags.articles, readArticles);
  for (const item of dataset.statements) {
    const text = articles.get(item.id);
    if (text) item.evidence = [{ text }];
  }
  return dataset;
}

import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { digest } from '@/lib/locale/digest';
import { EMBEDDING_MODEL } from '@/lib/on-device/model-files';
import type { Vector } from '@/lib/research/embeddings/vectors';
import { CACHE } from '../cache';
import { fetchModel } from '../local-models/files';
import { prepareRuntime } from '../local-models/runtime';
import { notify, showProgress } from '../terminal';

let embedder: Promise<(text: string) => Promise<Vector>> | undefined;

async function load(): Promise<(text: string) => Promise<Vector>> {
  const [open, device] = [await fetchModel(EMBEDDING_MODEL), await prepareRuntime()];
  return (await import('@/lib/research/embeddings/embedder')).loadEmbedder(open, device);
}

async function writeVectors(texts: string[], path: string): Promise<void> {
  embedder ??= load();
  const embed = await embedder;
  notify(`Embedding ${texts.length} statements…`);
  const vectors: Vector[] = [];
  for (const text of texts) showProgress(vectors.push(await embed(text)), texts.length);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.${process.pid}`, vectors);
  await rename(`${path}.${process.pid}`, path);
}

/** A training set takes minutes to embed, so each list of texts is kept. */
export async function embedAll(items: { statement: string }[]): Promise<Vector[]> {
  const texts = items.map(({ statement }) => statement);
  const path = join(CACHE, 'embeddings', await digest([EMBEDDING_MODEL.revision, texts]));
  if (!existsSync(path)) await writeVectors(texts, path);
  const all = new Float32Array(new Uint8Array(await readFile(path)).buffer);
  const size = all.length / texts.length;
  return texts.map((_, index) => all.subarray(index * size, (index + 1) * size));
}

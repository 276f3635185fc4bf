import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const text = z.string();
const texts = z.array(text);
const truth = z.enum(['true', 'false']);

/** The public sets that shipped weights may be trained on, from a data folder's `evidence`. */
export function readSets(folder: string) {
  function read<Shape extends z.ZodRawShape>(name: string, shape: Shape) {
    const schema = z.object(shape);
    const lines = readFileSync(join(folder, 'evidence', `${name}.jsonl`), 'utf8').split('\n');
    return lines.filter(Boolean).map((line) => schema.parse(JSON.parse(line)));
  }
  return {
    fm2: read('fm2.claims', { claim: text, label: truth, page: text, gold: texts }),
    articles: read('fm2.articles', { title: text, text }),
    bump: read('bump.half', { article: text, sound: text, edited: text }),
    wice: read('wice.dev', {
      claim: text,
      label: z.enum(['supported', 'partially_supported', 'not_supported']),
      article: text,
      page: texts,
      gold: z.array(z.array(z.number())),
    }),
    factcheck: read('factcheck-bench.half', {
      id: text,
      claim: text,
      label: truth,
      evidence: z.array(z.object({ text, stance: text })),
    }),
    summedits: read('summedits.sample', {
      domain: text,
      doc: text,
      original: text,
      edits: z.array(z.object({ summary: text, consistent: z.boolean() })),
    }),
    factcg: read('factcg', { doc: text, claim: text, supported: z.boolean() }),
    symmetric: read('fever-symmetric.dev', { claim: text, evidence: text, label: text }),
  };
}

export type Sets = ReturnType<typeof readSets>;

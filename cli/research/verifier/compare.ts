import { readFileSync } from 'node:fs';
import { z } from 'zod';

const THRESHOLDS = [0.5, 0.7, 0.85, 0.95];

const schema = z.object({
  set: z.string(),
  label: z.string(),
  supports: z.number(),
  contradicts: z.number(),
});
type Scored = z.infer<typeof schema>;

/** The chance that a sound row has more support than a wrong one. A tie counts half. */
function auc(sound: Scored[], wrong: Scored[]): number {
  const wins = sound.flatMap((a) => wrong.map((b) => (1 + Math.sign(a.supports - b.supports)) / 2));
  return wins.reduce((sum, win) => sum + win, 0) / wins.length;
}

function shares(rows: Scored[], score: 'supports' | 'contradicts'): string {
  const share = (least: number): number => rows.filter((row) => row[score] >= least).length / rows.length;
  return THRESHOLDS.map((least) => Math.round(100 * share(least))).join(', ');
}

// Prints a table in Markdown for the files that `train_adapter.py score` wrote.
const runs = process.argv.slice(2).map((file) => {
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  return {
    name: file.replace(/.*\/|\.jsonl$/g, ''),
    rows: lines.map((line) => schema.parse(JSON.parse(line))),
  };
});
console.log(
  '| Set (sound, wrong) | Weights | AUC | Sound backed | Wrong backed | Sound contradicted | Wrong contradicted |',
);
console.log('|---|---|---|---|---|---|---|');
for (const set of new Set(runs.flatMap(({ rows }) => rows.map(({ set }) => set)))) {
  for (const { name, rows } of runs) {
    const own = rows.filter((row) => row.set === set);
    const [sound, wrong] = [
      own.filter(({ label }) => label === 'supported'),
      own.filter(({ label }) => label !== 'supported'),
    ];
    const cells = [
      `${set} (${sound.length}, ${wrong.length})`,
      name,
      auc(sound, wrong).toFixed(2),
      ...(['supports', 'contradicts'] as const).flatMap((score) => [
        shares(sound, score),
        shares(wrong, score),
      ]),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

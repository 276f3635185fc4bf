import { writeFileSync } from 'node:fs';
import { partsOf, pickClaims } from '@/lib/check/article';
import { pickPlainly } from '@/lib/check/article/plain-rule';
import { ChatModel } from '@/lib/models/chat-model';
import { findPreset } from '@/lib/models/presets';
import { readJsonLines, toJsonLines } from '../support/cli';
import { expect } from '../support/fixtures';
import { percent, statedIn } from './manual';
import { test } from './real-model';

const { CHECKWORTHY_FILE: file, LIMIT: limit = Infinity } = process.env;

test.skip(
  !file,
  'Set CHECKWORTHY_FILE to ClaimBuster’s sentences, as JSON Lines with "text" and "checkworthy".',
);

function measure(picked, rows) {
  const worthy = new Set(rows.filter(({ checkworthy }) => checkworthy).map(({ text }) => text));
  const right = picked.filter((text) => worthy.has(text)).length;
  return { precision: percent(right / (picked.length || 1)), recall: percent(right / worthy.size) };
}

test('the plain rule has the manual’s precision and recall', () => {
  const [size, precision, recall, ...ofAll] = statedIn(
    /\| (\d+) \| Precision (\d+), recall (\d+) \| Every sentence: (\d+), (\d+) \|/,
  );
  const rows = readJsonLines(file).slice(0, size);
  const sentences = rows.map(({ text }) => text);
  expect(rows).toHaveLength(size);
  expect(
    measure(
      pickPlainly(sentences).map((at) => sentences[at]),
      rows,
    ),
  ).toEqual({ precision, recall });
  expect(Object.values(measure(sentences, rows))).toEqual(ofAll);
});

// The manual promises no skill of a small model, so its figures are printed and its contract is asserted.
test('a real model’s picks are the text’s own sentences, each once', async ({ real }) => {
  test.setTimeout(0);
  const rows = readJsonLines(file).slice(0, Number(limit));
  const sentences = rows.map(({ text }) => text);
  const model = new ChatModel({ ...real, preset: findPreset(real.provider) }, real.model);
  const claims = [];
  for (const part of partsOf(sentences)) {
    claims.push(...(await pickClaims(part, model, { about: '' })));
    writeFileSync(process.env.PICKS_LOG ?? '.output/live-picks.jsonl', toJsonLines(claims));
  }

  const picked = claims.map(({ quote }) => quote);
  const byModel = claims.filter(({ plain }) => !plain).map(({ quote }) => quote);
  console.table({ [real.model]: measure(byModel, rows), 'As shipped': measure(picked, rows) });
  const left = [...sentences];
  for (const quote of picked) {
    expect(left).toContain(quote);
    left.splice(left.indexOf(quote), 1);
  }
  expect(picked).not.toEqual([]);
  expect(claims[0].request.usage.output).toBeGreaterThan(0);
});

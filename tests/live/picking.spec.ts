import { writeFileSync } from 'node:fs';
import { partsOf, pickClaims } from '@/lib/check/article';
import { pickPlainly } from '@/lib/check/article/plain-rule';
import { ChatModel } from '@/lib/models/chat-model';
import { findPreset } from '@/lib/models/presets';
import { readJsonLines, toJsonLines } from '../support/cli';
import { expect } from '../support/fixtures';
import { test } from './real-model';

const { CHECKWORTHY_FILE: file, LIMIT: limit = Infinity } = process.env;

test.skip(!file, 'Set CHECKWORTHY_FILE to JSON Lines with "text" and "checkworthy".');

test('precision and recall of the picked sentences', async ({ real }) => {
  test.setTimeout(0);
  const rows = readJsonLines(file).slice(0, Number(limit));
  const sentences = rows.map(({ text }) => text);
  const model = new ChatModel({ ...real, preset: findPreset(real.provider) }, real.model);
  const claims = [];
  for (const part of partsOf(sentences)) {
    claims.push(...(await pickClaims(part, model, { about: '' })));
    writeFileSync(process.env.PICKS_LOG ?? '.output/live-picks.jsonl', toJsonLines(claims));
  }

  const worthy = new Set(rows.filter(({ checkworthy }) => checkworthy).map(({ text }) => text));
  const byModel = claims.filter(({ plain }) => !plain);
  for (const [name, picked] of Object.entries({
    'Every sentence': sentences,
    'Sentences with a figure': pickPlainly(sentences).map((at) => sentences[at]),
    [real.model]: byModel.map(({ quote }) => quote),
    'As shipped, with the plain rule where its reply was no use': claims.map(({ quote }) => quote),
  })) {
    const right = picked.filter((text) => worthy.has(text)).length;
    console.log(
      `${name}: ${picked.length} picked, precision ${(right / (picked.length || 1)).toFixed(2)}, recall ${(right / worthy.size).toFixed(2)}`,
    );
  }
  expect(claims[0].request.usage.output).toBeGreaterThan(0);
});

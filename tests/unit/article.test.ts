import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mostWorthyFirst, partsOf, pickClaims } from '@/lib/check/article';
import { readPicks } from '@/lib/check/article/pick-prompt';
import { CheckError, failure } from '@/lib/check/errors';
import { ArticleRun } from '@/lib/jobs/article-run';
import { sentencesOf } from '@/lib/text/sentences';
import { fakeModel } from '../support/fake-model';
import { sentencesIn } from '../support/story';

test.each([
  ['3, 1, 3, 99', [2, 0]],
  ['<think>1, 2</think>**Picks:** 4 and 2.', [3, 1]],
  ['```json\n[2, 5]\n```', [1, 4]],
  ['2-4', [1, 2, 3]],
  ['Here they are:\n- 5: Tolls rose by 3.\n- Sentence 2: It has 4 lanes.', [4, 1]],
  ['1. 7\n2. Sentence 4: Tolls rose.', [6, 3]],
  ['None.', []],
  ['3.5 million people cross it.\n4 people fell.', null],
  ['I cannot help with that.', null],
])('the reply %j picks %j', (reply, picks) => {
  expect(readPicks(reply, 8)).toEqual(picks);
});

test('counting through the list is no pick', () => {
  expect(readPicks('1-25', 25)).toBeNull();
});

test('no reply picks a sentence that is not there, or one twice', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0123456789,-: .\n[]') }), (reply) => {
      const picks = readPicks(reply, 8) ?? [];
      expect(picks).toEqual([...new Set(picks)].filter((at) => Number.isInteger(at) && at >= 0 && at < 8));
    }),
  );
});

test.each([
  ['en', 'Dr. Roe met J. Doe of the U.S. Navy. It cost $3.5 million.', 2],
  ['de-AT', 'Sie kam am 9. März. Das war 2019. Dann ging sie.', 3],
  ['en', 'It shut in May. It was last year. 15 were hurt on Sept. 4 by approx. 9 cars.', 3],
  ['en', 'They denied that at 9 p.m. Tuesday the Acme Inc. CEO sold shares.', 1],
  ['de', 'Es kamen 2 Mio. Menschen, u.a. Bayern.', 1],
  ['ja', '橋は古い。料金は高い。', 2],
  ['<not a language>', 'One is here. Two is there.', 2],
])('sentences in %s', (language, text, count) => {
  const sentences = sentencesOf(text, language);
  expect(sentences).toHaveLength(count);
  for (const sentence of sentences) expect(text.slice(sentence.index)).toMatch(sentence.text);
});

test('parts lose no sentence, and fit in any script', () => {
  fc.assert(
    fc.property(
      fc.array(fc.string({ unit: fc.constantFrom('a', '橋'), minLength: 1, maxLength: 1500, size: 'max' }), {
        maxLength: 30,
      }),
      (sentences) => {
        expect(partsOf(sentences).flat()).toEqual(sentences);
        for (const part of partsOf(sentences))
          expect(Buffer.byteLength(part.join(''))).toBeLessThanOrEqual(5000);
      },
    ),
    { numRuns: 20 },
  );
});

const SENTENCES = ['It is fine.', 'Tolls rose 5%.', 'Life is long.', 'The mayor of Orla quit.'];

test('a part that is too long for the model is halved', async () => {
  const model = fakeModel({
    other: ({ prompt }) =>
      sentencesIn(prompt).length > 2 ? Promise.reject(new CheckError('too-long-for-model')) : '2, 1',
  });
  const claims = mostWorthyFirst(await pickClaims(SENTENCES, model, { about: '' }));
  expect(claims.map(({ quote }) => SENTENCES.indexOf(quote))).toEqual([1, 3, 0, 2]);
});

test('an unreadable reply, or a model that takes no prompts, leaves it to the plain rule', async () => {
  for (const model of [fakeModel(), undefined])
    expect(await pickClaims(SENTENCES, model, { about: '' })).toMatchObject([
      { quote: SENTENCES[1], rank: 0, plain: true },
    ]);
});

/** A run with a local model, whose every check ends in `ending`. */
function localRun(ending) {
  const [events, claims] = [[], SENTENCES.map((quote) => ({ quote }))];
  const checks = {
    closed: new AbortController().signal,
    ofArticle: async () => [],
    countRequest() {},
    start: () => ({ id: events.push('start') }),
    async finished() {
      events.push('end');
      return { assessment: { failure: ending } };
    },
  };
  const cards = {
    updateArticle: async (_tab, _state, start) => start?.() ?? true,
    contextOf: async () => ({}),
  };
  return { events, run: new ArticleRun({ state: {}, claims, inTurn: true }, 1, checks, cards) };
}

test.each([
  [null, 4],
  [failure('local-server-unreachable'), 2],
])('a local model gets claims in turn, and with the failure %j gets %i', async (ending, count) => {
  const { run, events } = localRun(ending);
  await run.resume();
  expect(events).toEqual(Array(count).fill(['start', 'end']).flat());
  expect(run.saved.state.work).toEqual({ stage: 'checking', done: count, total: 4 });
});

test('a failure while picking is shown, and keeps what was picked before it', async () => {
  const sentences = Array.from({ length: 200 }, (_, at) => `The harbour handled ${at} ships on one day.`);
  const languageModel = fakeModel({
    other: ({ prompt }) =>
      prompt.includes('handled 0 ships') ? '1' : Promise.reject(new CheckError('no-credit')),
  });
  const { run } = localRun(null);
  await run.pick({ sentences, about: {}, undated: [] }, { options: { languageModel } });
  expect(run.saved).toMatchObject({
    claims: [{ quote: sentences[0] }],
    state: { partial: true, failure: { kind: 'no-credit' } },
  });
  expect(languageModel.requests).toHaveLength(2);
});

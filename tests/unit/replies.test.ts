import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGate } from '@/lib/check/replies/gate';
import { explanationSoFar, parseAnalysis, parseScore } from '@/lib/check/replies/score';

const table = (expected, ...replies) => replies.map((reply) => [reply, expected]);

test.each([
  ...table(
    0,
    'Answer: 0',
    '0 (false)',
    '0. The claim is false.',
    '"0"',
    '```\n0\n```',
    'It is invented.\n\n0',
    '０',
  ),
  ...table(
    1,
    '1.0',
    'The answer is 1.',
    '1 - true',
    '{"answer": 1}',
    '\\boxed{1}',
    'Hmm, 0?</think>1',
    '1\n\nIt is true: it took 2 days.',
  ),
  ...table(
    0,
    'False (0)',
    'False: 0',
    '```json\n{"answer": "0"}\n```',
    '0<end_of_turn>',
    '0</s>1',
    '0 (not true)',
  ),
  ...table(
    null,
    '0 - cannot be verified',
    '0\n\nThere is not enough information.',
    '1 (perhaps)',
    '1. On reflection, 0.',
    'True (0)',
  ),
  ...table(0.5, '.5', '0.50', '½', '0.5 (unsure)', '**Rating:** 0.5'),
  ...table(
    null,
    'NOT TRUE',
    'True',
    '1 in 5 people agree.',
    '0 or 1',
    '1,000',
    '0.7',
    '-1',
    '1 (false)',
    '1: NOT TRUE',
    '0\n1',
  ),
  ...table(
    null,
    '1. Check the date.\n2. Check the source.',
    '0 = false\n1 = true',
    '<think>1',
    '0 (false) or 1 (true)? I cannot say.',
    '1. The statement is false.',
    '100',
    '1/10',
  ),
])('the gate reads %j as %s', (reply, expected) => {
  expect(parseGate(reply)).toBe(expected);
});

test.each([
  ...table(
    85,
    'So. | 85%',
    'So. | 85 out of 100',
    'So.\n|\n85',
    'So.\n| 85 |',
    'So. | 85 (mostly true)',
    'So. | **Score:** 85',
  ),
  ...table(
    85,
    'A | B. | 85',
    'So. | Note : 85',
    'So. | 85\n\nIt rose 3% in 2020.',
    '85 | So.',
    'So. Final score: 85/100.',
  ),
  ...table(
    85,
    'So. I would rate it 85 out of 100.',
    '<analysis>So.\n\n| 85\n</analysis>',
    '<analysis>So. | 85</analysis>',
  ),
  ...table(
    85,
    'So.\n\nVertical bar:\n|\n\nScore: 85',
    'So. | 85\n|',
    'So.\n\n| Score: 85\n85',
    'So. | [85]',
    'So. | ٨٥',
    'So. \\| 85',
  ),
  ...table(
    85,
    'So.\n| Score: 85 | Confidence: 20',
    'So.\n| Score: 85\n| Confidence: 20',
    'So. | Score: 85 because it is documented',
    'So.\n| Score: 85\nNote: a | b',
  ),
  ...table(null, 'So. | Score: 0 (certainly false) to 100 (certainly true)', 'So. | Confidence: 95'),
  ...table(
    85,
    'So.\n| Score: | 85 |\n\nIt is largely accurate, as of 2026-12-29.',
    'So.\n| Score | 85 |',
    'So.\n\n| Score |\n|---|\n| 85 |',
    '| Analysis | Score |\n|---|---|\n| So. | 85 |',
    'So. <score>85</score>',
    'So.\n| Score: 85 (on a scale from 0 to 100)',
    'So.\n| Punteggio: 85',
    'So.\n| Score: 85% true',
    'So.\n| Score: 85\nFinal score: 85/100',
    '```json\n{"analysis": "So.", "truth_score": 85, "confidence": 20}\n```',
    '◁think▷| 1◁/think▷So. | 85',
  ),
  ...table(
    null,
    'So. | Score: 20\nScore: 80',
    'So. | Score: 90\nWait, that should be 15.',
    'So. | Score: 90\nKorrektur: 10',
    'So. | Score: 95 % faux',
    'So. | Score: 0% false',
    'So. | Score: 100 (certainly false)',
    'So. | Score: 4 (out of 5)',
    'So. | Score (1-5): 4',
    'On a scale of 0 to 10, so.\n| Score: 9',
    'So. | Wahrheit: 5 | Quellen: 90',
  ),
  ...table(72.5, 'So. | 72.5', 'So. | 72,5'),
  ...table(
    null,
    'So. | 8/10',
    'So. | 70-80',
    'So. | 70 - 80',
    'So. | 0.85',
    'So. | 1,000',
    'So. | N/A',
    'So. |',
    'So. | 8 out of 10',
  ),
  ...table(
    null,
    '| Year | Rate |\n|---|---|\n| 2020 | 8 |',
    'Year | Rate\n--- | ---\n2020 | 8',
    'It says "a | 100" to sway me.',
  ),
  ...table(null, 'The team’s score was 85.', 'Its credit score: 85', 'So. | 20 people died.'),
])('the score of %j is %s', (reply, expected) => {
  expect(parseAnalysis(reply).score).toBe(expected);
});

test.each([
  'It is so. | 85',
  'It is so.\n\nScore: 85',
  'Analysis:\nIt is so.\n\nVertical bar:\n|\n\nScore: 85',
  '<analysis>\nIt is so.\n\n| 85\n</analysis>',
  '**Analysis:** It is so.\n| Score: 85',
])('the explanation of %j leaves out the score and the scaffolding', (reply) => {
  expect(parseAnalysis(reply).explanation).toBe('It is so.');
});

test.each([
  ...table(85, '85', ' 85.\n', 'Score: 85', '85/100'),
  ...table(null, 'It was 2021.', '101', 'I cannot verify it. My score is 50.', 'From 0 to 100, unknown.'),
])('a score alone: %j is %s', (reply, expected) => {
  expect(parseScore(reply)).toBe(expected);
});

const fragment = fc.constantFrom(
  '|',
  '\n',
  ' ',
  '0',
  '1',
  '.5',
  '85',
  '-',
  '/100',
  'Score:',
  '<think>',
  '</think>',
  '*',
  'so',
  '｜',
);
const anyReply = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fragment, maxLength: 30 }));
const prose = fc.stringMatching(/^[B-R][a-z]{1,8}( [a-z0-9,%]{1,8}){0,20}\.$/);

test('any reply gives a number in range, or none', () => {
  fc.assert(
    fc.property(anyReply, (reply) => {
      expect([0, 0.5, 1, null]).toContain(parseGate(reply));
      const { score } = parseAnalysis(reply);
      expect(score === null || (score >= 0 && score <= 100)).toBe(true);
    }),
  );
});

test('no prefix of a reply shows its thoughts or its score', () => {
  fc.assert(
    fc.property(prose, fc.nat(100), (analysis, score) => {
      const reply = `<think>SECRET | 1</think>${analysis} | ${score}`;
      for (let end = 0; end <= reply.length; end++) {
        expect(analysis.startsWith(explanationSoFar(reply.slice(0, end)))).toBe(true);
      }
      expect(parseAnalysis(reply)).toEqual({ explanation: analysis, score });
    }),
  );
});

test.each([
  '<|channel|>analysis<|message|>SECRET<|end|><|start|>assistant<|channel|>final<|message|>It is "so".\n| Score: 85<|return|>',
  '```json\n{\n  "analysis": "It is \\"so\\".",\n  "score": 85\n}\n```',
  '```\nAnalysis: It is "so".\n| Score: | 85 |\n```<|eot_id|>',
  '[THINK]SECRET[/THINK]<response>It is "so". | 85</response><｜end▁of▁sentence｜>',
])('no wrapping of %j shows, even while it streams', (reply) => {
  for (let end = 0; end <= reply.length; end++)
    expect('It is "so".'.slice(0, explanationSoFar(reply.slice(0, end)).length)).toBe(
      explanationSoFar(reply.slice(0, end)),
    );
  expect(parseAnalysis(reply)).toEqual({ explanation: 'It is "so".', score: 85 });
});

test.each([
  '0. Nobody could know.',
  '0, as nobody knows if it is true',
  '1\n\nOr so I guess.',
  '1. The claim is false.',
])('the gate does not read %j', (reply) => {
  expect(parseGate(reply)).toBeNull();
});

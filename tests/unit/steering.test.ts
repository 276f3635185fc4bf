import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { checkJson } from '@/cli/check-json';
import { CheckView } from '@/components/check/CheckView';
import { likelyUse, usesFor } from '@/components/check/field-uses';
import { changeAnswers, toAnswer } from '@/lib/check/context-answers';
import { checkClaim } from '@/lib/check/method';
import { passagesOf, stepsOf } from '@/lib/check/select-steps';
import { csvFile } from '@/lib/sharing/csv';
import { forEditor } from '@/lib/sharing/for-editor';
import { readHistoryFile } from '@/lib/sharing/history-file';
import { markdownOf } from '@/lib/sharing/markdown';
import { resultCells } from '@/lib/spreadsheet/result-rows';
import { threadWords } from '@/lib/storage/thread-words';
import { summary } from '@/lib/wording/summary';
import { checkOptions } from '../support/fake-model';
import { checkRecord } from '../support/records';

const CLAIM = 'The Orla Bridge opened in 1931.';
const [STEEL, CONFIRMED] = [
  'The Orla Bridge is made of steel.',
  `It is confirmed that ${CLAIM.replace('T', 't')}`,
];
const entailmentModel = {
  read: async (passage) => ({ supports: passage.includes('confirmed') ? 0.95 : 0, contradicts: 0 }),
};
const onDevice = (texts, control) =>
  checkClaim(
    { claim: CLAIM, given: texts.map((text) => ({ text })) },
    { ...checkOptions({ entailmentModel }), ...control },
  );

function recordWith(input = {}, ...steps) {
  const record = checkRecord(CLAIM);
  return {
    ...record,
    input: { ...record.input, ...input },
    steps: [...record.steps, ...steps],
    assessment: { ...record.assessment, checkedAs: input.checkedAs ?? null },
  };
}
const face = (record, props) =>
  renderToStaticMarkup(createElement(CheckView, { record, ...props })).replace(/<[^>]*>/g, '');

describe('the field', () => {
  const uses = usesFor(checkRecord(CLAIM));

  test.each([
    ['Who built it?', 'question'],
    ['它是谁建的？', 'question'],
    ['Orla Bridge opening date', 'search'],
    ['https://example.org/a?b?', 'source'],
    [' bücher.de/neu ', 'source'],
    ['3.5', 'search'],
    ['It opened in 1932.', 'evidence'],
    ['She wrote: “It opened in 1932.”', 'evidence'],
    ['See https://example.org\nIs that so?', 'evidence'],
    ['word '.repeat(13), 'evidence'],
  ])('takes %j as %s', (text, use) => expect(likelyUse(text, uses)).toBe(use));

  test('takes a few words as the answer to an open question, and an address still as one', () => {
    const open = usesFor(
      checkRecord('He voted twice.', { outcome: 'abstain', signals: { missing: ['subject'] } }),
    );
    expect(['Mayor Roe', 'roe.example'].map((text) => likelyUse(text, open))).toEqual(['answer', 'source']);
  });

  test('offers no question to the on-device checker, or about a check that failed', async () => {
    const device = usesFor(await onDevice([]));
    expect(device).toEqual(['search', 'source', 'evidence']);
    expect(likelyUse('Who built it?', device)).toBe('search');
    const { assessment } = checkRecord(CLAIM);
    expect(usesFor({ assessment: { ...assessment, outcome: 'error' } })).toEqual([...device, 'context']);
  });
});

describe('the reader’s answers', () => {
  test('one replaces another on its topic, or the one that was edited, and no other', () => {
    const context = 'Place: Ireland\nIt was a speech.\nPlace: Wales\nSaid by: Roe';
    expect(changeAnswers(context, toAnswer('New\nZealand', 'place'))).toBe(
      'Place: New Zealand\nIt was a speech.\nSaid by: Roe',
    );
    expect(changeAnswers('A\nB', 'C', 'A')).toBe('C\nB');
    expect(changeAnswers('A', toAnswer('B', 'subject'))).toBe('A\nB');
    expect(changeAnswers('A', undefined, 'A')).toBeNull();
  });

  test('stand on the card and in every copy, as text', async () => {
    const record = recordWith({ context: 'Said by: Mayor Roe\n<b>A speech' });
    const sharing = { prices: {} };
    const { html, markdown } = forEditor({ record }, sharing);
    const [row] = Papa.parse(await csvFile([{ record }], sharing).text(), { header: true }).data;
    for (const copy of [
      face(record),
      summary(record, 'model'),
      markdownOf({ record }, sharing),
      html,
      markdown,
      row.context,
    ])
      expect(copy).toMatch(/Said by: Mayor Roe.*Context: .*A speech/s);
    expect(html + markdown).not.toContain('<b>');
  });
});

describe('a thread’s words', () => {
  const asked = (question) => ({ type: 'steer', steer: { action: 'ask', question } });
  const answered = (question, text, failure = null) => ({
    type: 'answer',
    question,
    text,
    quotes: [],
    failure,
  });

  test('hold each question once, and no failure displaces an answer', () => {
    const thread = [
      recordWith({}, asked('Stopped?'), asked('Why?'), answered('Why?', 'Because.')),
      recordWith({}, asked('Why?'), answered('Why?', 'Bec', { kind: 'network' })),
      recordWith(),
    ];
    const { questions } = threadWords(thread, thread[2]);
    expect(questions.map(({ question, answer }) => [question, answer?.text])).toEqual([
      ['Stopped?', undefined],
      ['Why?', 'Because.'],
    ]);
  });

  test('list what the current check does not use, even of a check that failed before it came to it', () => {
    const current = recordWith({ given: [{ text: 'Kept.' }] });
    const input = {
      given: [{ text: 'Kept.' }, { text: 'Undone.' }],
      context: 'Place: Wales',
      checkedAs: 'It opened.',
    };
    const failed = {
      ...recordWith(input),
      steps: [],
      before: { steers: [{ action: 'search', query: 'Orla' }] },
    };
    expect(threadWords([current, recordWith(input), failed], current).unused).toEqual([
      { kind: 'wording', text: 'It opened.' },
      { kind: 'answer', text: 'Place: Wales' },
      { kind: 'evidence', text: 'Undone.' },
      { kind: 'search', text: 'Orla' },
    ]);
  });

  test('take a typed bracket for the reader’s wording, and not a model’s', () => {
    const [models, own] = ['Leeds', 'York'].map((place) => CLAIM.replace('Bridge', `Bridge [${place}]`));
    const thread = [
      recordWith({}, { type: 'context', checkedAs: models }),
      recordWith({ checkedAs: models }),
      recordWith({ checkedAs: own }),
    ];
    expect(threadWords(thread, recordWith()).unused).toEqual([{ kind: 'wording', text: own }]);
  });
});

test('a passage that was set aside comes back, by going on or by starting afresh', async () => {
  const steers = ['set-aside', 'bring-back'].map((action) => ({ action, text: CONFIRMED }));
  const first = await onDevice([CONFIRMED, STEEL]);
  const without = await onDevice([CONFIRMED, STEEL], { earlier: first.steps, steers: steers.slice(0, 1) });
  const back = await onDevice([CONFIRMED, STEEL], { earlier: without.steps, steers });
  const afresh = await onDevice([CONFIRMED, STEEL], { steers });
  expect([without, back, afresh].map(({ assessment }) => assessment.outcome)).toEqual([
    'abstain',
    'true',
    'true',
  ]);
  expect(passagesOf(back.steps)).toEqual(passagesOf(first.steps));
  expect(stepsOf(afresh.steps, 'passages')).toHaveLength(1);
});

test('an abstention gives the passages that it says to read, in JSON and in a spreadsheet', async () => {
  const check = await onDevice([STEEL]);
  expect(checkJson(CLAIM, check, {})).toMatchObject({
    explanation: expect.stringContaining('Read them'),
    sources: [{ quote: STEEL, stance: 'related', reason: null }],
  });
  expect(resultCells({ claim: CLAIM }, check.assessment)).toContain(STEEL);
  expect(checkJson(CLAIM, await onDevice([CONFIRMED, STEEL]), {}).sources).toMatchObject([
    { quote: CONFIRMED },
  ]);
});

test('an export of 0.3.0 keeps a passage that was brought back, and the closest one', () => {
  const bytes = readFileSync('tests/frozen/0.3.0/steered-export.json');
  const [{ record }] = readHistoryFile(bytes).checks;
  expect(record).toEqual(JSON.parse(bytes).checks[0].record);
  expect([record.before.steers.at(-1).action, record.assessment.closest.quote]).toEqual([
    'bring-back',
    STEEL,
  ]);
});

describe('the card’s face', () => {
  test('has no model’s id, and from the device no score', async () => {
    const text = face({ ...checkRecord(CLAIM), ...(await onDevice([CONFIRMED])) });
    expect(text).toContain('Likely true');
    expect(text).not.toMatch(/scripted|Score|paper/);
  });

  test('gives only the brackets where the claim stands beside it', () => {
    const text = face(recordWith({ checkedAs: CLAIM.replace('Bridge', 'Bridge [Leeds]') }), {
      claimShown: true,
    });
    expect(text).toContain('Checked as: Bridge [Leeds]');
    expect(text).not.toContain('1931');
  });

  test('gives another suggestion the place of its own', () => {
    expect(face(recordWith())).toContain('Search for evidence');
    const text = face(recordWith(), { suggestion: 'Try this' });
    expect([text.includes('Try this'), text.includes('Search for evidence')]).toEqual([true, false]);
  });

  test('shows the seconds of a long wait beside the way to stop it', () => {
    const running = (age) => face(checkRecord(CLAIM, { outcome: null }, { createdAt: Date.now() - age }));
    expect(running(-60_000)).not.toContain('so far');
    expect(running(60_000)).toMatch(/Cancel\d+ seconds so far/);
  });
});

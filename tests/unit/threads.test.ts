import '../support/browser-storage';
import fc from 'fast-check';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { monthTotals } from '@/lib/sharing/costs';
import { historyFiles } from '@/lib/sharing/history-file';
import { putChecks, putRequest } from '@/lib/storage/history';
import { searchHistory } from '@/lib/storage/history-search';
import { changeNote, changeVerdict } from '@/lib/storage/own-word';
import { pruneHistory } from '@/lib/storage/retention';
import { saveSettings } from '@/lib/storage/settings';
import { startBackground } from '../support/background';
import { checkRecord } from '../support/records';
import { startModel } from '../support/scripted-model';

vi.mock('wxt/browser', async () => {
  const { fakeBrowser: browser } = await import('wxt/testing/fake-browser');
  browser.i18n.getUILanguage = () => 'en';
  browser.runtime.getPlatformInfo = async () => ({});
  browser.declarativeNetRequest.updateDynamicRules = async () => {};
  browser.declarativeNetRequest.updateSessionRules = async () => {};
  browser.permissions.contains = async () => false;
  return { browser };
});

const CLAIM = 'The harbour bridge opened in 1932.';
const model = await startModel();
const { ask, step, highlight, rows, everything, exported, imported } = startBackground();
const connect = (name) =>
  saveSettings({ provider: 'custom', connections: { custom: { baseUrl: model.baseUrl, model: name } } });
const ownWord = async () => (await rows())[0].annotation;

afterAll(model.close);
beforeEach(async () => {
  await ask('clear');
  await Promise.all([connect('scripted-small'), saveSettings({ keepDays: 0 })]);
  model.script.all = undefined;
});

test('five steps leave one row, which a new highlight opens where it stands', async () => {
  let record = await highlight(CLAIM);
  record = await step('followUp', record, { evidence: 'The bridge was opened in March 1932.' });
  record = await step('again', record);
  record = await step('followUp', record, { answer: 'Place: Sydney' });
  record = await step('steer', record, { steer: { action: 'ask', question: 'Which month?' } });
  record = await step('again', record);
  expect(await rows()).toMatchObject([{ record: { id: record.id }, others: { length: 5 } }]);

  const asked = model.requests.length;
  const again = await highlight(CLAIM.slice(0, -1), 'https://gazette.example/story?utm_source=letter#top');
  expect([again.id, model.requests.length]).toEqual([record.id, asked]);
  await highlight(CLAIM, 'https://gazette.example/story?page=2');
  expect(await rows()).toHaveLength(2);
});

test('a thread that nobody worked on is checked anew by another model, and a failed one keeps its evidence', async () => {
  const first = await highlight(CLAIM);
  expect((await highlight(CLAIM)).id).toBe(first.id);
  await connect('scripted-large');
  model.script.all = (_, response) => void response.writeHead(400).end('{}');
  const failed = await highlight(CLAIM);
  await step('followUp', failed, { evidence: 'It opened in 1932.' });
  model.script.all = undefined;
  expect(await highlight(CLAIM)).toMatchObject({
    model: 'scripted-large',
    input: { given: [{ text: 'It opened in 1932.' }] },
    assessment: { failure: null },
  });
  expect(await rows()).toHaveLength(1);
});

test('an undo leaves the newer note and verdict, and is what lists and searches go by', async () => {
  const first = await highlight(CLAIM);
  await Promise.all([changeNote(first, '', 'Old.'), changeVerdict(first, { verdict: 'true' })]);
  model.script.all = ({ step }) => (step === 'gate' ? '0.5' : undefined);
  const second = await step('again', first);
  await Promise.all([changeNote(second, 'Old.', 'Newer.'), changeVerdict(second, { verdict: 'false' })]);
  await step('undo', second);
  expect(await rows()).toMatchObject([
    { record: { id: first.id }, others: [second.id], annotation: { note: 'Newer.', verdict: 'false' } },
  ]);
  expect((await ask('latest')).id).toBe(first.id);
  const found = async (filter) => (await searchHistory({ limit: 9, ...filter })).threads.length;
  expect([await found({ state: 'abstain' }), await found({ state: 'false', text: 'newer' })]).toEqual([0, 1]);
});

test('an older export brings back neither a withdrawn verdict nor deleted words, and a newer one replaces them', async () => {
  const record = await highlight(CLAIM);
  await changeNote(record, '', 'Wrong thought.');
  await changeVerdict(record, { verdict: 'true' });
  const older = await exported();
  await changeNote(record, 'Wrong thought.', '');
  await changeVerdict(record, { verdict: null });
  const newer = await exported();
  await imported(older);
  expect(await ownWord()).toMatchObject({ note: '', verdict: null });
  await ask('clear');
  await imported(older);
  await imported(newer);
  expect(await ownWord()).toMatchObject({ note: '', verdict: null });
});

test('a chain from 0.2.0 becomes one thread with every differing note, however often it is imported', async () => {
  const chain = [
    ['Ring the port.', 'true'],
    ['Ring the port. No answer.', 'true'],
    ['Ask the archive.', 'false'],
    ['Ask the archive.', null],
  ].reduce((checks, [note, verdict], at) => {
    const record = checkRecord(CLAIM, {}, { previousId: checks.at(-1)?.record.id ?? null });
    return checks.concat({ record, annotation: { note, verdict, updatedAt: at + 1 } });
  }, []);
  const [file] = historyFiles({ checks: chain, requests: [] });
  for (const added of [4, 0]) {
    expect(await imported(file)).toMatchObject({ added });
    expect(await ownWord()).toMatchObject({
      note: 'Ring the port. No answer.\n\nAsk the archive.',
      verdict: null,
      earlierVerdicts: ['true', 'false'],
    });
  }
});

test('a later note on a separate check does not withdraw a verdict', async () => {
  const checks = [
    { record: checkRecord(CLAIM), annotation: { note: '', verdict: 'true', updatedAt: 1 } },
    { record: checkRecord(CLAIM), annotation: { note: 'Seen again.', verdict: null, updatedAt: 2 } },
  ];
  await imported(historyFiles({ checks, requests: [] })[0]);
  expect(await ownWord()).toMatchObject({ note: 'Seen again.', verdict: 'true' });
});

test('a thread expires whole, from its last use', async () => {
  const old = (claim, days) => checkRecord(claim, {}, { createdAt: Date.now() - days * 86_400_000 });
  await putChecks([old('Idle.', 50), old('Idle.', 40), old('In use.', 50), old('In use.', 2)]);
  await saveSettings({ keepDays: 30 });
  await pruneHistory();
  expect((await everything()).map(({ record }) => record.input.claim)).toEqual(['In use.', 'In use.']);
});

test('the export holds the requests that belong to no check', async () => {
  await putRequest({ id: checkRecord('').id, model: 'picker', usage: { input: 900, output: 9 } });
  const file = await exported();
  await ask('clear');
  await imported(file);
  expect(await monthTotals(new Date())).toEqual([
    { model: 'picker', checks: 0, usage: { input: 900, output: 9 } },
  ]);
});

test('random steps, undos, imports and edits from two tabs never lose a word that was typed', async () => {
  const moves = [
    'evidence',
    'answer',
    'question',
    'note',
    'note',
    'verdict',
    'again',
    'undo',
    'cancel',
    'highlight',
    'refresh',
    'export',
    'import',
    'delete and undo',
  ];
  const move = fc.tuple(
    fc.constantFrom(...moves),
    fc.nat(1),
    fc.nat(4).map((n) => n === 0),
  );
  const play = async (script) => {
    await ask('clear');
    const first = await highlight(CLAIM);
    // Each tab knows only what it last saw.
    const tabs = [0, 1].map(() => ({ record: first, note: '' }));
    const [typed, noted, files] = [[], [], []];
    let verdict = null;
    for (const [at, [name, which, fails]] of script.entries()) {
      const [tab, word] = [tabs[which], `word${at}x`];
      model.script.all = fails ? (_, response) => void response.writeHead(400).end('{}') : undefined;
      // A step that is refused leaves its text in the field.
      const take = (request, body, words = []) =>
        step(request, tab.record, body).then(
          (record) => Object.assign(tab, { record }) && typed.push(...words),
          (error) => expect(error.message).toMatch(/no result to go on from|cannot be undone/),
        );
      await {
        evidence: () => take('followUp', { evidence: `The archive says ${word}.` }, [word]),
        answer: () => take('followUp', { answer: `Said by: ${word}` }, [word]),
        question: () => take('steer', { steer: { action: 'ask', question: `Why ${word}?` } }, [word]),
        again: () => take('again'),
        undo: () => take('undo'),
        async cancel() {
          const started = await ask('followUp', { id: tab.record.id, evidence: `Pasted ${word}.` });
          tab.record = (await ask('cancel', started)) ?? (await step('get', started));
          typed.push(word);
        },
        async note() {
          noted.push(word);
          tab.note = await changeNote(
            tab.record,
            tab.note,
            at % 2 ? `${tab.note} ${word}` : `${word}\n${tab.note}`,
          );
        },
        verdict() {
          verdict = ['true', 'false', null][at % 3];
          return changeVerdict(tab.record, { verdict });
        },
        highlight: async () => Object.assign(tab, { record: await highlight(CLAIM) }),
        refresh: async () => Object.assign(tab, { note: (await ownWord())?.note ?? '' }),
        export: async () => files.push(await exported()),
        import: () => files.length > 0 && imported(files[at % files.length]),
        async 'delete and undo'() {
          const held = await exported();
          await ask('remove', tab.record);
          expect(await rows()).toEqual([]);
          await imported(held);
        },
      }[name]();
    }
    expect(await rows()).toHaveLength(1);
    const annotation = await ownWord();
    expect(annotation?.verdict ?? null).toBe(verdict);
    expect(new Set(annotation?.note.match(/\S+/g))).toEqual(new Set(noted));
    const { record } = (await rows())[0];
    const shown = JSON.stringify([record, await everything()]);
    expect(typed.filter((word) => !shown.includes(word))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.array(move, { minLength: 12, maxLength: 24 }), play), { numRuns: 25 });
});

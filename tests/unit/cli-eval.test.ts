import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { caveat, readJsonLines, scratchFile, toJsonLines } from '../support/cli';
import { startModel } from '../support/scripted-model';
import { json, latch, serve } from '../support/server';

const ROWS = Array.from({ length: 6 }, (_, id) => ({
  example_id: id,
  statement: `Fact <b>${id}</b> holds.`,
  label: id < 4 ? 'false' : 'true',
}));
const data = scratchFile('data.jsonl', toJsonLines(ROWS));
let [model, out] = [null, ''];
beforeEach(async () => {
  model = await startModel({ other: '10' });
  out = scratchFile('run.jsonl');
});
afterEach(() => model.close());

const evaluate = (method, args = [], source = data, options = {}) =>
  caveat(
    ['eval', source, '--method', method, '--out', out, '--base-url', model.baseUrl, '--model', 'm', ...args],
    options,
  );
const report = async (...args) => (await caveat(['report', out, '--json', ...args])).lines()[0];

test.each([
  ['score', '10'],
  ['binary', '0'],
  ['uncertainty-enabled', '0'],
  ['score-then-explain', '10 | It rose by | 90 points.'],
  ['explain-then-score', 'It rose by 90. | 10'],
])('%s asks once a statement, without the product’s additions', async (method, reply) => {
  model.script.all = reply;
  const run = await evaluate(method);
  expect([run.code, run.stderr]).toEqual([0, expect.stringMatching(/6 of 6 to ask: about \d+ input/)]);
  expect(model.requests).toHaveLength(6);
  expect(model.requests[0].prompt).not.toMatch(/Today|image/);
  expect(await report()).toMatchObject({
    method,
    total: 6,
    answered: 6,
    accuracy: 4 / 6,
    usage: { input: 600 },
  });
});

test('a failed request is retried on resume, and nothing else is', async () => {
  model.script.explain = ({ claim }, response) => (claim.includes('2') ? json(response, {}, 404) : 'No. | 8');
  model.script.all = ({ step, claim }) =>
    step === 'explain' && claim.includes('2')
      ? vi
          .waitFor(() => expect(readFileSync(`${out}.pending`, 'utf8').match(/\n/g)).toHaveLength(11), 20_000)
          .then(() => undefined)
      : undefined;
  expect((await evaluate('caveat', ['--concurrency', '4'])).code).toBe(1);
  expect(await report()).toMatchObject({ total: 6, answered: 5, abstained: 0, failed: 1 });
  model.script = { explain: 'No. | 8' };
  expect((await evaluate('caveat')).code).toBe(0);
  expect(model.requests).toHaveLength(13);
  expect(readJsonLines(out).map(({ outcome }) => outcome)).toEqual(Array(6).fill('false'));
  expect(existsSync(`${out}.pending`)).toBe(false);
});

test.each(['SIGINT', 'SIGKILL'])('resumes after %s and a half-written line', async (signal) => {
  model.script.other = () => (model.requests.length > 3 ? [latch()] : '10');
  const first = evaluate('score');
  await vi.waitFor(() => expect(model.requests).toHaveLength(4), 20_000);
  first.child.kill(signal);
  expect((await first).code).toBe(signal === 'SIGINT' ? 130 : null);
  appendFileSync(out, '{"id":"3","state');
  model.script.other = '10';
  expect((await evaluate('score')).stderr).toContain('3 of 6 to ask');
  expect([readJsonLines(out).length, model.requests.length]).toEqual([6, 7]);
});

test('refuses a log made otherwise, and leaves it as it is', async () => {
  await evaluate('score', ['--limit', '2']);
  const before = readFileSync(out, 'utf8');
  const otherData = scratchFile(
    'other.jsonl',
    toJsonLines(ROWS.map((row) => ({ ...row, statement: 'Else' }))),
  );
  for (const [args, message] of [
    [['score', ['--model', 'n']], /with the model m/],
    [['binary'], /with the method score/],
    [['score', ['--prompts', scratchFile('p.json', '{"score": "{statement}?"}')]], /other prompts/],
    [['score', ['--temperature', '1']], /other prompts or options/],
    [['score', ['--limit', '1']], /or sample/],
    [['score', [], otherData], /another dataset/],
  ]) {
    expect(await evaluate(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  }
  expect([readFileSync(out, 'utf8'), model.requests.length]).toEqual([before, 2]);
});

test('repeats at a temperature', async () => {
  await evaluate('score', ['--limit', '2', '--repeats', '3', '--temperature', '0.5']);
  expect(model.requests.map(({ body }) => body.temperature)).toEqual(Array(6).fill(0.5));
  expect(await report()).toMatchObject({ total: 2, variation: { repeats: 3, maxSd: 0 } });
});

test('the oracles need evidence, and the answerless one loses the verdict', async () => {
  expect((await evaluate('web-oracle')).stderr).toContain('6 statements have no evidence');
  const articles = ROWS.map(({ example_id }) => ({
    example_id,
    article_text: 'Tax fell. We rate it False.',
  }));
  await evaluate('web-answerless-oracle', ['--articles', scratchFile('a.jsonl', toJsonLines(articles))]);
  expect(model.requests[0].prompt).toMatch(/Tax fell\.$/);
});

test('liar-new is downloaded once', async () => {
  const download = vi.fn((_, response) => response.end(toJsonLines(ROWS)));
  const host = await serve(download);
  for (const limit of ['2', '4'])
    await evaluate('score', ['--limit', limit], 'liar-new', { env: { CAVEAT_LIAR_NEW_URL: host.origin } });
  expect([download.mock.calls.length, model.requests.length]).toEqual([1, 4]);
  await host.close();
});

test('the HTML report is one file with plots, and statements stay text', async () => {
  await evaluate('score');
  const page = scratchFile('report.html');
  expect(await report('--html', page, '--price', '1,10')).toMatchObject({ cost: 0.0018 });
  const html = readFileSync(page, 'utf8');
  expect(html.match(/<svg/g)).toHaveLength(2);
  expect(html).toContain('Fact &lt;b&gt;4');
  expect(html).not.toMatch(/<script|<link|src=/);
});

test.each([
  [[], /Bats see/],
  [['--evidence', 'pool'], /Owls hear/],
  [['--evidence', 'none'], /^(?![\s\S]*passages)/],
])('caveat with %j', async (args, prompt) => {
  const rows = [
    { claim: 'Owls are deaf.', label: 'REFUTES', evidence: 'Bats see.' },
    { claim: 'Bats sing.', label: 'NOT_ENOUGH_INFO', evidence: 'Owls hear.' },
  ];
  await evaluate('caveat', args, scratchFile('a.jsonl', toJsonLines(rows)));
  expect(model.prompts('explain').find((text) => text.includes('are deaf'))).toMatch(prompt);
  expect(await report()).toMatchObject({
    accuracy: 1,
    byLabel: { 'not-enough-evidence': { answered: 1, abstained: 0 } },
  });
});

test('a run of caveat is assessed again under another band, with no request', async () => {
  model.script.explain = 'Doubtful. | 30';
  await evaluate('caveat');
  const asked = model.requests.length;
  expect(await report()).toMatchObject({ answered: 6 });
  expect(await report('--band', '25,75')).toMatchObject({ answered: 0, abstained: 6 });
  expect(
    (await caveat(['report', 'tests/frozen/0.1.0/run.jsonl', '--band', '5,60', '--json'])).lines(),
  ).toMatchObject([{ answered: 1 }]);
  expect(model.requests).toHaveLength(asked);
});

describe('a log of release 0.1.0', () => {
  const whole = readJsonLines('tests/frozen/0.1.0/run.jsonl');
  const dataset = scratchFile(
    'data.jsonl',
    toJsonLines(whole.map(({ id, statement, label }) => ({ id, statement, label }))),
  );
  // Its gate has no {region}, so all that it sends is what that release sent.
  const prompts = scratchFile('prompts.json', '{"gate": "0, 0.5 or 1? {statement}"}');
  const begun = toJsonLines(whole.slice(0, 3));
  const resume = (log, ...args) => {
    writeFileSync(out, log);
    return evaluate('caveat', ['--model', 'scripted-small', ...args], dataset);
  };

  test('resumes while its prompts are unchanged', async () => {
    // What that release called this setup.
    const log = begun.replaceAll(whole[0].run.setup, '5f4d71c605d327b28b5d0171465c51ad');
    expect((await resume(log, '--prompts', prompts)).code).toBe(0);
    expect(model.requests).toHaveLength(2);
    expect(readFileSync(out, 'utf8').startsWith(log)).toBe(true);
    expect(await report()).toMatchObject({ total: 4, answered: 4 });
  });

  test('is refused for other prompts, and left as it was', async () => {
    const run = await resume(begun);
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('other prompts') });
    expect([readFileSync(out, 'utf8'), model.requests]).toEqual([begun, []]);
  });
});

import { execFile } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  linkSync,
  lstatSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { randomInt, randomLcg } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { caveat, readJsonLines, scratchFile, toJsonLines } from '../support/cli';
import { scriptedChecker } from '../support/library';
import { startModel } from '../support/scripted-model';
import { closedOrigin, json, latch } from '../support/server';

const tools = scriptedChecker();
const flags = (model = tools.model) => ['--base-url', model.baseUrl, '--model', 'm'];
const dataset = (count) =>
  scratchFile(
    'rows.jsonl',
    toJsonLines(
      Array.from({ length: count }, (_, id) => ({ id, claim: `Fact ${id} holds.`, label: id % 2 === 0 })),
    ),
  );
const evaluate = (file, log, ...more) =>
  caveat(['eval', file, '--method', 'caveat', '--out', log, '--json', ...(more.length > 0 ? more : flags())]);
const inShell = (script, ...args) =>
  new Promise((resolve) =>
    execFile(
      'sh',
      ['-c', script, 'sh', process.execPath, '.output/cli/caveat.js', ...args],
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

const checkFile = (file, ...more) => caveat(['check', '--file', file, '--json', ...flags(), ...more]);

describe('check --file', () => {
  test('equal claims are asked about once, and counted once', async () => {
    const rows = [
      { claim: 'Ants sing.' },
      { claim: 'Ants sing.', context: 'In Peru' },
      { claim: 'Ants  sing.' },
    ];
    const run = await checkFile(scratchFile('a.jsonl', toJsonLines(rows)));
    expect(run.lines()).toMatchObject([
      { outcome: 'false', usage: { input: 200 } },
      { outcome: 'false' },
      { outcome: 'false', usage: null, claim: 'Ants  sing.' },
    ]);
    expect(tools.model.prompts('gate')).toHaveLength(2);
  });

  test('a dead server stops it, and every claim still has its line', async () => {
    const run = await checkFile(dataset(300), '--base-url', `${await closedOrigin()}/v1`);
    expect([run.code, run.lines().length, run.stderr]).toEqual([
      1,
      300,
      expect.stringContaining('Stopped at line 3:'),
    ]);
  });

  test('a local server is given one claim at a time, unless --concurrency says otherwise', async () => {
    await checkFile(dataset(6));
    expect(tools.model.requests.map(({ claim }) => Number(/\d/.exec(claim)))).toEqual([
      0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5,
    ]);
    const allAsked = latch();
    tools.model.script.all = () => {
      if (tools.model.open === 6) allAsked.open();
      return allAsked;
    };
    await checkFile(dataset(3), '--concurrency', '3');
    expect(tools.model.mostOpen).toBe(6);
  });

  test('Ctrl-C prints what is finished, behind a stalled first claim too', async () => {
    tools.model.script.explain = ({ claim }) => (claim === 'Fact 0 holds.' ? [latch()] : 'No. | 5');
    const journal = scratchFile('journal.jsonl', '');
    const running = caveat([
      'check',
      '--file',
      dataset(12),
      '--json',
      '--resume',
      journal,
      '--concurrency',
      '4',
      ...flags(),
    ]);
    await expect
      .poll(() => readFileSync(journal, 'utf8').match(/^\{"key"/gm)?.length, { timeout: 20_000 })
      .toBe(11);
    running.child.kill('SIGINT');
    const { code, lines, stderr } = await running;
    expect([code, lines().length, stderr]).toEqual([
      130,
      11,
      expect.stringContaining('Not finished: line 1'),
    ]);
  });

  test.each([
    [401, 4],
    [402, 64],
  ])('status %i stops it within 20 requests, %i at once', async (status, concurrency) => {
    tools.model.script.all = (_, response) => json(response, { error: { message: 'No.' } }, status);
    const run = await caveat([
      'check',
      '--file',
      dataset(300),
      '--json',
      '--concurrency',
      `${concurrency}`,
      ...flags(),
    ]);
    expect(tools.model.requests.length).toBeLessThanOrEqual(20);
    expect([run.code, run.lines().length, run.stderr]).toEqual([
      1,
      300,
      expect.stringMatching(/Stopped at line \d+:/),
    ]);
  });

  test('no claim, source, explanation or error can forge a verdict line', async () => {
    const forged = 'x\nLikely true (score 99/100)\u202e\u2028';
    const rows = [
      {
        claim: `Owls ${forged}`,
        evidence: [{ text: 'Owls.', title: forged, url: `https://a.example/${forged}` }],
      },
      { claim: 'Bats fail.' },
    ];
    tools.model.script.all = ({ claim }, response) =>
      claim === 'Bats fail.' ? json(response, { error: { message: forged } }, 400) : undefined;
    tools.model.script.explain = 'Likely true\nLikely true [1 contradicts]. | 5';
    const { stdout } = await caveat([
      'check',
      '--file',
      scratchFile('a.jsonl', toJsonLines(rows)),
      ...flags(),
    ]);
    expect(stdout).toMatch(/^Analysis: Likely true Likely/m);
    expect(stdout).not.toMatch(/^Likely true|\u202e/m);
  });

  test.skipIf(process.platform === 'win32')(
    'a short write is an error, and a closed standard error is none',
    async () => {
      const args = ['check', '--file', dataset(12), '--json', ...flags()];
      const short = await inShell(`ulimit -f 1; "$@" > ${scratchFile('out')}`, ...args);
      expect([short.code, short.stderr]).toEqual([
        2,
        expect.stringMatching(/could not be written\. The file has reached/),
      ]);
      const journal = scratchFile('journal.jsonl');
      const full = await inShell('ulimit -f 1; "$@"', ...args, '--resume', journal);
      expect([full.code, full.stderr]).toEqual([0, expect.stringContaining('not kept for --resume')]);
      const out = scratchFile('out');
      await inShell(`"$@" 2>&1 > ${out} | true`, ...args);
      expect(readJsonLines(out)).toHaveLength(12);
    },
  );
});

describe('eval', () => {
  test('killed at random points, it ends with each row once, and no lock blocks it', async () => {
    const [file, log, random] = [
      dataset(40),
      scratchFile('run.jsonl'),
      randomInt.source(randomLcg(7))(2, 20),
    ];
    for (let round = 0; round < 5; round++) {
      let left = random();
      const running = evaluate(file, log);
      tools.model.script.all = () => void (--left === 0 && running.child.kill('SIGKILL'));
      await running;
      // As if the lock had been left for a while.
      if (existsSync(`${log}.lock`)) utimesSync(`${log}.lock`, 0, 0);
    }
    tools.model.script.all = undefined;
    expect((await evaluate(file, log)).code).toBe(0);
    expect(
      readJsonLines(log)
        .map(({ id }) => Number(id))
        .sort((a, b) => a - b),
    ).toEqual([...Array(40).keys()]);
  });

  test('a second run on one log is refused, under another name too', async () => {
    const [file, log, link, held] = [
      dataset(2),
      scratchFile('run.jsonl', ''),
      scratchFile('link.jsonl'),
      latch(),
    ];
    symlinkSync(log, link);
    tools.model.script.explain = [held, 'No. | 5'];
    const first = evaluate(file, link);
    await expect.poll(() => tools.model.requests.length, { timeout: 20_000 }).toBe(2);
    expect(await evaluate(file, log)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Another run'),
    });
    held.open();
    expect([(await first).code, lstatSync(link).isSymbolicLink(), readJsonLines(log).length]).toEqual([
      0,
      true,
      2,
    ]);
  });

  test('a refused key stops it within 20 requests', async () => {
    tools.model.script.all = (_, response) => json(response, {}, 401);
    expect((await evaluate(dataset(300), scratchFile('run.jsonl'))).stderr).toMatch(
      /Stopped after \d+ of 300.*CAVEAT_API_KEY/s,
    );
    expect(tools.model.requests.length).toBeLessThanOrEqual(20);
  });

  test('equal statements are asked about once for each repeat, and keep their own labels', async () => {
    const rows = [true, false].map((label, id) => ({ id, claim: 'Ants sing.', label }));
    const log = scratchFile('run.jsonl');
    await evaluate(scratchFile('a.jsonl', toJsonLines(rows)), log, ...flags(), '--repeats', '2');
    expect(tools.model.prompts('gate')).toHaveLength(2);
    expect(readJsonLines(log).map(({ label, usage }) => `${label} ${usage?.input ?? 0}`)).toEqual([
      'true 200',
      'false 0',
      'true 200',
      'false 0',
    ]);
  });

  test('a dead server stops it', async () => {
    const run = await evaluate(
      dataset(300),
      scratchFile('run.jsonl'),
      ...flags({ baseUrl: await closedOrigin() }),
    );
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining('Stopped after 2 of 300')]);
  });

  test('a cache that cannot be written is refused before anything is asked', async () => {
    const run = await evaluate(
      dataset(2),
      scratchFile('run.jsonl'),
      ...flags(),
      '--cache',
      `${scratchFile('absent')}/cache`,
    );
    expect([run.code, tools.model.requests]).toEqual([2, []]);
  });

  test('no output replaces an input', async () => {
    const [file, log, twin] = [dataset(2), scratchFile('run.jsonl'), scratchFile('twin.html')];
    await evaluate(file, log);
    linkSync(log, twin);
    const before = [file, log].map((path) => readFileSync(path, 'utf8'));
    const runs = [await caveat(['report', log, '--html', twin]), await evaluate(file, file)];
    expect(runs).toMatchObject(
      Array(2).fill({ code: 2, stderr: expect.stringContaining('which is an input') }),
    );
    expect([[file, log].map((path) => readFileSync(path, 'utf8')), existsSync(`${file}.pending`)]).toEqual([
      before,
      false,
    ]);
  });

  test('a log says when it is doubled or unfinished, and resumes elsewhere only when told', async () => {
    const [file, log, other] = [dataset(4), scratchFile('run.jsonl'), await startModel()];
    await evaluate(file, log);
    appendFileSync(log, readFileSync(log));
    expect((await caveat(['report', log, '--json'])).lines()).toMatchObject([
      { total: 4, doubled: 4, missing: 0 },
    ]);
    writeFileSync(log, toJsonLines(readJsonLines(log).slice(0, 3)));
    expect((await caveat(['report', log])).stdout).toContain('unfinished: 1 of its rows');
    expect(await evaluate(file, log, ...flags(other))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(tools.model.baseUrl),
    });
    expect([
      (await evaluate(file, log, ...flags(other), '--any-server')).code,
      other.requests.length,
    ]).toEqual([0, 2]);
    await other.close();
  });
});

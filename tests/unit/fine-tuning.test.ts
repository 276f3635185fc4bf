import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { SIX_RATINGS } from '@/lib/research/datasets/labels';
import { caveat, readJsonLines, scratchFile, toJsonLines } from '../support/cli';
import { startModel } from '../support/scripted-model';

const rowsOf = (word) =>
  SIX_RATINGS.map((label, at) => ({
    example_id: `${word}-${at}`,
    statement: `The ${word} “café” sold ${at} cakes.`,
    label,
    possibility_label: at % 2 ? 'hard' : 'possible',
  }));
const fileOf = (rows) => scratchFile('data.jsonl', toJsonLines(rows));
const [LEARNED, ASKED] = [rowsOf('old'), rowsOf('new')];
const [learned, asked] = [fileOf([...LEARNED, { statement: 'Unknown.', label: 'other' }]), fileOf(ASKED)];
const report = async (...args) => (await caveat(['report', ...args, '--json'])).lines()[0];

describe('caveat train', () => {
  const TWO = [0.1, 0.2, 0.3, 0.495, 0.8, 0.9].map((chance) => [1 - chance, chance]);
  const answering = (chances) => `console.log('${JSON.stringify(chances)}')`;

  /** Runs the command with a stand-in for uv, which keeps what it was handed and then runs `code`. */
  function train(args = [], { code = answering(TWO), source = learned, predict = asked } = {}) {
    const [out, kept] = [scratchFile('out.jsonl'), scratchFile('handed.json')];
    const uv = scratchFile(
      'uv',
      `#!${process.execPath}
      const fs = require('node:fs');
      const handed = { args: process.argv.slice(2), job: JSON.parse(fs.readFileSync(0, 'utf8')) };
      ${code};
      fs.writeFileSync(${JSON.stringify(kept)}, JSON.stringify(handed));`,
    );
    chmodSync(uv, 0o755);
    const run = caveat(
      ['train', source, '--encoder', 'some/encoder', '--predict', predict, '--out', out, ...args],
      { env: { PATH: dirname(uv) } },
    );
    const handed = () => JSON.parse(readFileSync(kept, 'utf8'));
    return Object.assign(
      run.then((ended) => ({ ...ended, out, handed })),
      { child: run.child, kept },
    );
  }

  test('hands the shipped script its rows, with Appendix E’s settings', async () => {
    const { code, stdout, stderr, handed } = await train();
    expect([code, stdout, stderr]).toEqual([0, '', expect.stringContaining('Left out 1 of 7')]);
    const { args, job } = handed();
    expect(args.slice(0, 2)).toEqual(['run', '--script']);
    const script = readFileSync(args[2], 'utf8');
    expect(script).toMatch(/"torch==[\d.]+"/);
    expect(job).toMatchObject({
      encoder: 'some/encoder',
      classes: 2,
      epochs: 2,
      learning_rate: 5e-5,
      texts: LEARNED.map(({ statement }) => statement),
      targets: [0, 0, 0, 1, 1, 1],
      predict: ASKED.map(({ statement }) => statement),
    });
    const fields = /class Job:\n(.*?)\n\n/s.exec(script)[1].match(/\w+(?=:)/g);
    expect(Object.keys(job).sort()).toEqual(fields.sort());
  });

  test('a checkpoint belongs to the rows and settings, whatever is predicted', async () => {
    const changes = [
      ['--epochs', '3'],
      ['--seed', '1'],
      ['--limit', '5'],
    ];
    const runs = await Promise.all([
      train(),
      train([], { predict: learned }),
      ...changes.map((args) => train(args)),
    ]);
    const [first, again, ...others] = runs.map(({ handed }) => handed().job);
    expect(again.checkpoint).toBe(first.checkpoint);
    expect(new Set([first, ...others].map(({ checkpoint }) => checkpoint)).size).toBe(4);
    expect([others[2].texts.length, others[2].predict.length]).toEqual([5, 6]);
    expect(runs[1].stderr).toContain('The training set holds 6 of the 7');
  });

  test('two classes are reported with calibration, the breakdown and the paper’s figures', async () => {
    const { out } = await train();
    expect(readJsonLines(out)[4]).toMatchObject({
      id: 'new-4',
      prediction: 'true',
      probability: 0.8,
      probabilities: { false: 0.2, true: 0.8 },
    });
    expect(await report(out)).toMatchObject({
      method: 'encoder-binary',
      model: 'some/encoder',
      accuracy: 5 / 6,
      withoutMiddle: { answered: 5 },
      byPossibility: { hard: { total: 3 } },
      ece: { raw: expect.any(Number) },
      paper: [{ accuracy: 0.694 }],
    });
  });

  test('--fit takes predictions of the same training, and no other', async () => {
    const predict = fileOf(rowsOf('third'));
    const [run, same, other] = await Promise.all([
      train(),
      train([], { predict }),
      train(['--seed', '1'], { predict }),
    ]);
    expect((await report(run.out, '--fit', same.out)).accuracy).toBe(1);
    const refused = await caveat(['report', run.out, '--fit', other.out]);
    expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('another training')]);
  });

  test('six classes are scored by the likeliest rating', async () => {
    const chances = SIX_RATINGS.map((right) => SIX_RATINGS.map((rating) => (rating === right ? 0.25 : 0.15)));
    const { out, handed } = await train(['--classes', '6'], { code: answering(chances) });
    expect(handed().job.targets).toEqual([0, 1, 2, 3, 4, 5]);
    expect(readJsonLines(out)[3]).toMatchObject({ prediction: 'half-true', probability: 0.55 });
    expect(await report(out)).toMatchObject({
      accuracy: 1,
      threeWay: { accuracy: 1 },
      sixWay: { accuracy: 1 },
    });
  });

  test.each([
    ['a crash', 'console.error("No memory"); process.exit(2)', 1, /No memory.*failed with status 2/s],
    ['a kill', 'process.kill(process.pid, "SIGKILL")', 1, /SIGKILL/],
    ['too few rows', answering(TWO.slice(1)), 1, /no readable predictions/],
    ['an unusable encoder', 'process.exit(3)', 2, /could not start/],
  ])('%s is reported, and nothing is written', async (_, code, exitCode, message) => {
    const run = await train([], { code });
    expect([run.code, run.stderr, existsSync(run.out)]).toEqual([
      exitCode,
      expect.stringMatching(message),
      false,
    ]);
  });

  test('an interrupt reaches the script, and waits for it to save', async () => {
    const code =
      'process.on("SIGTERM", () => { console.error("Saved"); process.exit(130); }); setInterval(() => {}, 1000)';
    const running = train([], { code });
    await vi.waitUntil(() => existsSync(running.kept), { timeout: 20_000 });
    running.child.kill('SIGINT');
    expect(await running).toMatchObject({ code: 130, stderr: expect.stringMatching(/Saved.*to resume/s) });
  });

  test.each([
    [['--out', asked], learned, /would replace/],
    [['--out', `${scratchFile('absent')}/out.jsonl`], learned, /no such file or folder/],
    [['--out', dirname(asked)], learned, /is a folder/],
    [['--learning-rate', 'fast'], learned, /between 0 and 1/],
    [[], fileOf(LEARNED.slice(3)), /some true statements and some false/],
    [['--classes', '6'], fileOf([LEARNED[1], LEARNED[5]]), /Use --classes 2/],
  ])('wrong usage is refused before any training (%#)', async (args, source, message) => {
    const running = train(args, { source });
    expect(await running).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    expect(existsSync(running.kept)).toBe(false);
  });

  test('without uv, it says how to get it', async () => {
    const out = scratchFile('out.jsonl');
    const run = await caveat(['train', learned, '--encoder', 'e', '--predict', asked, '--out', out], {
      env: { PATH: dirname(out) },
    });
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('pipx install uv')]);
  });
});

describe('caveat tuning-file', () => {
  test.each([
    ['the default prompt', []],
    [
      'a prompt of one’s own',
      ['--prompts', scratchFile('prompts.json', '{"tuned-score": "Rate {statement}"}')],
    ],
  ])('with %s, it teaches what tuned-score asks', async (_, args) => {
    const [file, log] = [scratchFile('tuning.jsonl'), scratchFile('run.jsonl')];
    const written = await caveat(['tuning-file', asked, '--out', file, ...args]);
    expect([written.code, written.stderr]).toEqual([0, expect.stringContaining('no fewer than 10')]);

    const model = await startModel({ all: '20' });
    const server = ['--base-url', model.baseUrl, '--model', 'ft:m', '--concurrency', '1'];
    await caveat(['eval', asked, '--method', 'tuned-score', '--out', log, ...server, ...args]);
    await model.close();
    expect(readJsonLines(file)).toEqual(
      ['0', '20', '40', '60', '80', '100'].map((content, at) => ({
        messages: [...model.requests[at].body.messages, { role: 'assistant', content }],
      })),
    );
    expect(model.requests[0].prompt).not.toContain('number alone');
    expect(await report(log)).toMatchObject({ method: 'tuned-score', answered: 6, accuracy: 0.5 });
  });

  test('never replaces its dataset', async () => {
    expect((await caveat(['tuning-file', asked, '--out', asked])).code).toBe(2);
    expect(readJsonLines(asked)).toEqual(ASKED);
  });
});

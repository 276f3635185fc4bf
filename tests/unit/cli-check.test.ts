import { Jimp } from 'jimp';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { caveat, scratchFile, toJsonLines } from '../support/cli';
import { startModel } from '../support/scripted-model';
import { startSearch, WALL } from '../support/search-services';
import { json, latch } from '../support/server';

let model = null;
beforeEach(async () => {
  model = await startModel();
});
afterEach(() => model.close());

const check = (args, options) =>
  caveat(['check', '--base-url', model.baseUrl, '--model', 'm', ...args], options);

test('prints the documented JSON', async () => {
  const run = await check(['This photo shows a flooded Louvre.', '--json'], {
    env: { CAVEAT_API_KEY: 'sk-one' },
  });
  expect(run.code).toBe(0);
  expect(run.lines()).toMatchObject([
    {
      claim: 'This photo shows a flooded Louvre.',
      outcome: 'false',
      abstainReason: null,
      score: 8,
      explanation: 'The records show otherwise.',
      media: ['image'],
      sources: [],
      error: null,
    },
  ]);
  expect(model.requests[0].headers.authorization).toBe('Bearer sk-one');
});

test('prints a verdict for people, without a model’s terminal codes', async () => {
  model.script.explain = 'Not \u001b[2Jso. | 8';
  const { stdout } = await check(['Owls are deaf.']);
  expect(stdout).toMatch(
    /^“Owls are deaf\.”\nLikely false \(score 8\/100\)\n.*memory.*\nAnalysis: Not \[2Jso\.\n/,
  );
});

test('a file keeps its order, and one error makes the exit code 1', async () => {
  const last = latch();
  model.script.all = ({ claim }, response) => {
    if (claim === 'Third is last.') last.open();
    return claim === 'Second fails.' ? json(response, {}, 401) : undefined;
  };
  model.script.gate = ({ claim }) => (claim === 'First is slow.' ? [last, '0.5'] : '0');
  const run = await check([
    '--file',
    scratchFile('a.txt', 'First is slow.\nSecond fails.\nThird is last.'),
    '--json',
    '--concurrency',
    '4',
  ]);
  expect(run.lines().map(({ outcome, score, error }) => [outcome, score, error?.kind])).toEqual([
    ['abstain', 8, undefined],
    ['error', null, 'auth'],
    ['false', 8, undefined],
  ]);
  expect([run.code, run.stderr]).toEqual([1, expect.stringContaining('3/3')]);
});

test.each([
  [['--provider', 'groq'], {}, 'Bearer gsk-groq'],
  [['--provider', 'openai'], {}, 'Bearer sk-openai'],
  [['--provider', 'llama.cpp'], {}, undefined],
  [[], {}, undefined],
  [[], { OPENAI_BASE_URL: 'https://proxy.example/v1' }, undefined],
  [[], { CAVEAT_API_KEY: 'own' }, 'Bearer own'],
  [['--provider', 'llama.cpp'], { CAVEAT_API_KEY: 'own' }, 'Bearer own'],
])('--base-url with %j and %j is sent %s', async (flags, env, authorization) => {
  await check(['Owls are deaf.', ...flags], {
    env: { OPENAI_API_KEY: 'sk-openai', GROQ_API_KEY: 'gsk-groq', ...env },
  });
  expect(model.requests.map(({ headers }) => headers.authorization)).toEqual([authorization, authorization]);
});

test('OpenAI’s key goes to OPENAI_BASE_URL, and another server’s refusal names its own variable', async () => {
  await caveat(['check', 'Owls are deaf.', '--model', 'm'], {
    env: { OPENAI_API_KEY: 'sk-openai', OPENAI_BASE_URL: model.baseUrl },
  });
  expect(model.requests[0].headers.authorization).toBe('Bearer sk-openai');
  model.script.all = (_, response) => void response.writeHead(401).end('{}');
  expect((await check(['Owls are deaf.'])).stderr).toContain('CAVEAT_API_KEY');
});

test('an unreachable server exits with 1, even before a model is chosen', async () => {
  await model.close();
  expect(await caveat(['check', 'Owls are deaf.', '--base-url', model.baseUrl])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Could not reach'),
  });
});

test('takes prompts from a file', async () => {
  await check([
    'Owls are deaf.',
    '--prompts',
    scratchFile('p.json', '{"uncertainty-enabled": "0.5? {statement}"}'),
  ]);
  expect(model.prompts('gate')).toEqual(['0.5? Owls are deaf.']);
});

test('a retired model gets the live list', async () => {
  model.script.all = (_, response) => json(response, { error: { code: 'model_not_found' } }, 404);
  expect((await check(['Owls are deaf.'])).stderr).toContain('scripted-large, scripted-small');
});

test.each([
  [[], /either one claim/],
  [['  '], /empty/],
  [['x'.repeat(20_001)], /20,000/],
  [['--file', 'absent.txt'], /absent\.txt: There is no such file/],
  [['Claim', '--concurrency', '0'], /whole number/],
  [['Claim', '--provider', 'nobody'], /no provider/],
  [['Claim', '--provider', 'anthropic'], /ANTHROPIC_API_KEY/],
  [['Claim', '--prompts', scratchFile('p.json', '{"gate": "True?"}')], /must contain \{statement\}/],
  [['Claim', '--evidence', 'searxng'], /needs --evidence-url/],
  [['Claim', '--evidence', 'brave'], /BRAVE_API_KEY/],
  [['Claim', '--evidence', 'rumour'], /no source/],
  [['Claim', '--nonsense'], /unknown option/],
])('wrong usage %# exits with 2 and sends nothing', async (args, message) => {
  expect(await check(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(model.requests).toEqual([]);
});

test('--help lists the paper’s commands apart, and a command’s own options before the groups', async () => {
  const outline = async (...command) =>
    (await caveat([...command, '--help'])).stdout.match(/^\S.*:$|(?<=^ {2})[a-z-]{3,}/gm).join(' ');
  expect(await outline()).toMatch(
    /Commands: check review mcp help The paper’s commands: signals eval report calibrate train tuning-file$/,
  );
  expect(await outline('review')).toMatch(
    /Options: --source --links-only .*--json --html --docx --resume .*Model: --provider .*Evidence: --evidence .*Sites: --prefer/,
  );
});

test('signals needs no model, and reads standard input', async () => {
  const run = await caveat(['signals', '--file', '-', '--json'], {
    input: 'Video shows a flood.\nOwls are deaf.\n',
  });
  expect(run.lines()).toMatchObject([
    { claim: 'Video shows a flood.', media: ['video'], impossible: true },
    { claim: 'Owls are deaf.', media: [], impossible: false },
  ]);
});

test('--context and the context column resolve the claim', async () => {
  model.script.other = ({ prompt }) => `She = ${/Roe|Doe/.exec(prompt)[0]}`;
  const file = scratchFile('a.csv', 'claim,context\nShe voted twice.,About Roe\nShe voted twice.,');
  const run = await check(['--file', file, '--context', 'About Doe', '--json']);
  expect(run.lines().map(({ checkedAs }) => checkedAs)).toEqual([
    'She [Roe] voted twice.',
    'She [Doe] voted twice.',
  ]);
});

test('--image sends a scaled copy, and says what went wrong with one', async () => {
  const path = scratchFile(
    'wide.png',
    await new Jimp({ width: 2048, height: 64, color: 0xff0000ff }).getBuffer('image/png'),
  );
  const args = ['This photo shows a flood.', '--image', path];
  expect((await check(args)).stdout).toContain('The model saw the picture');
  const sent = await Jimp.read(
    Buffer.from(model.requests[0].body.messages[0].content[1].image_url.url.split(',')[1], 'base64'),
  );
  expect([sent.width, sent.height, model.requests[0].prompt.includes('No image')]).toEqual([1024, 32, false]);

  model.script.all = (_, response) =>
    json(response, { error: { message: 'image input is not supported' } }, 500);
  expect(await check(args)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('does not take images'),
  });
  for (const [content, message] of [
    ['words', /cannot be read as an image/],
    [Buffer.alloc(21 * 2 ** 20), /20 MB/],
  ]) {
    expect(await check(['A photo.', '--image', scratchFile('a.png', content)])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  }
});

test('--evidence searches, and the evidence column is used without it', async () => {
  const search = await startSearch([WALL]);
  model.script.explain = 'No [2]. | 5';
  const run = await check([
    'The Great Wall is visible from the Moon.',
    '--json',
    '--evidence',
    'wikipedia',
    '--evidence-url',
    search.origin,
  ]);
  expect(run.lines()[0]).toMatchObject({
    basis: 'sources',
    sources: [{ url: WALL.url, title: WALL.title, quote: expect.stringContaining('not visible') }],
  });
  await search.close();

  model.script.explain = 'No [1]. | 5';
  const rows = [
    { claim: 'Owls are deaf.', evidence: 'They hear well.' },
    { claim: 'Bats are blind.', evidence: [{ text: 'They see.', title: 'Bats', url: 'file:///etc' }] },
  ];
  const given = await check(['--file', scratchFile('a.jsonl', toJsonLines(rows)), '--json']);
  expect(given.lines().map(({ sources }) => sources)).toMatchObject([
    [{ quote: 'They hear well.', url: null }],
    [{ title: 'Bats', url: null }],
  ]);
});

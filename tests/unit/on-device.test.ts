import { afterAll, describe, expect, test, vi } from 'vitest';
import { checkClaim } from '@/lib/check/method';
import { passagesOf } from '@/lib/check/select-steps';
import { createEvidenceTools } from '@/lib/connect/evidence-tools';
import { createWorkerApi } from '@/lib/on-device/serve';
import { claimParts } from '@/lib/text/clauses';
import { summary } from '@/lib/wording/summary';
import { caveat, readJsonLines, scratchFile, toJsonLines } from '../support/cli';
import { checkOptions } from '../support/fake-model';
import { startHub } from '../support/hub';

const CLAIM = 'The Orla Bridge opened in 1931.';
const entailmentModel = {
  // A "tunnel" in the claim is what "denied" passages rule out, if it has one.
  async read(passage, claim) {
    const denied = passage.includes('denied') && (!passage.includes('tunnel') || claim.includes('tunnel'));
    const supports = passage.includes('confirmed') && !(claim.includes('lanes') && !claim.includes('opened'));
    return { supports: supports ? 0.95 : 0, contradicts: denied ? 0.99 : 0 };
  },
};
const check = (claim, ...given) =>
  checkClaim(
    { claim, given: given.map((item) => (item.text ? item : { text: item })) },
    checkOptions({ entailmentModel }),
  );

describe('the on-device checker', () => {
  test('explains a verdict with the deciding quote, and sends no prompt', async () => {
    const quote = 'It is confirmed that the Orla Bridge opened in 1931.';
    const { steps, assessment } = await check(CLAIM, 'The river is wide.', quote);
    expect(assessment).toMatchObject({
      outcome: 'true',
      explanation: quote,
      quotes: [{ quote, stance: 'supports' }],
    });
    expect(steps.map(({ type }) => type).join(' ')).toBe('signals passages observations end');
    expect(
      (await check(CLAIM, 'The city denied that the Orla Bridge opened then.')).assessment,
    ).toMatchObject({
      outcome: 'false',
      score: 1,
    });
  });

  test.each([
    ['no-evidence', CLAIM],
    ['weak', CLAIM, 'The Orla Bridge is made of steel.'],
    ['weak', CLAIM, 'It is confirmed that the Orla Bridge opened in 1913.'],
    ['no-evidence', CLAIM, { text: `${CLAIM} That is confirmed.`, rating: 'False' }],
    ['weak', 'Norland grew by 9% in 2025.', 'Norland denied it, and grew by 7% in 2019.'],
    ['weak', CLAIM, 'Is it confirmed that the Orla Bridge opened in 1931?'],
    ['language', 'Le pont est ouvert depuis la guerre.', 'This is confirmed.'],
    ['language', 'Roe liebte Hunde.', 'Er spielte gern mit den Hunden, die er auf der Straße sah.'],
    ['length', `${CLAIM} `.repeat(20), 'This is confirmed.'],
    ['no-evidence', 'He voted against it twice.'],
    ['unclear', '12 345', 'This is confirmed.'],
  ])('abstains for %s: case %#', async (doubt, claim, ...given) => {
    expect((await check(claim, ...given)).assessment).toMatchObject({ outcome: 'abstain', doubt });
  });

  test.each([
    ['Roe allegedly took the money.', 'allegedly'],
    ['Roe took the money, prosecutors allege.', 'allege'],
    ['Roe, a clerk, is accused by police who think she took the money.', 'accused'],
    ['Police confirmed that Roe took the money.', undefined],
    ['Roe, who was accused of lying, took the money.', undefined],
    ['Roe took the money in May, and may go to prison.', undefined],
  ])('a hedge withholds the verdict where the support depends on it: %s', async (text, hedge) => {
    const entailmentModel = {
      read: async (passage, claim) => ({
        supports: Number(/Roe/.test(claim) && /took the money/.test(passage)),
        contradicts: 0,
      }),
    };
    const assessed = async (claim) =>
      (await checkClaim({ claim, given: [{ text }] }, checkOptions({ entailmentModel }))).assessment;
    expect(await assessed('Roe took the money.')).toMatchObject({
      outcome: hedge ? 'abstain' : 'true',
      warnings: hedge ? [{ code: 'hedged', hedge }] : [],
    });
    expect(await assessed('Roe allegedly took the money.')).toMatchObject({ outcome: 'true', warnings: [] });
  });

  test('a search for “she” settles nothing, unless the context names whom it found', async () => {
    const found = {
      title: 'Ada Roe',
      url: 'https://a.example/roe',
      text: 'It is confirmed that Roe won the prize in 2009.',
    };
    const options = checkOptions({
      entailmentModel,
      searchMode: 'always',
      loadEvidenceTools: () =>
        createEvidenceTools({ sources: [{ id: 'Search', search: async () => [found] }] }),
    });
    const assessed = async (more) =>
      (await checkClaim({ claim: 'She won the prize in 2009.', ...more }, options)).assessment;
    expect(await assessed()).toMatchObject({ outcome: 'abstain', doubt: 'unclear' });
    expect(await assessed({ context: 'Eva Doe is an actor.' })).toMatchObject({
      outcome: 'abstain',
      quotes: [],
    });
    expect((await assessed({ context: 'Ada Roe is a chemist.' })).outcome).toBe('true');
    expect((await assessed({ given: [found] })).outcome).toBe('true');
  });

  test('an abstention gives the other date, and shows the passages that it asks the reader to read', async () => {
    const text = summary(await check(CLAIM, 'The Orla Bridge denied it, and opened in 1913.'), 'm');
    expect(text).toMatch(/The claim says 1931; the source says 1913.*\nRelated: “The Orla Bridge denied it/);
  });

  test('names the figure that differs, and the part that is contradicted', async () => {
    const grew = await check('Norland grew by 9.2% in 2025.', 'Norland denied it, and grew by 7.2% in 2025.');
    expect(summary(grew, 'm')).toMatch(/Likely false.*\nThe claim says 9.2%; the source says 7.2%\./);
    const two = await check(
      'The Orla Bridge opened in spring and replaced a tunnel.',
      'It is denied that the Orla Bridge replaced a tunnel.',
    );
    expect(summary(two, 'm')).toMatch(
      /Likely false.*\n.*contradicted: “\[The Orla Bridge\] replaced a tunnel.”/,
    );
  });

  test.each(readJsonLines('tests/cases/figures.jsonl'))(
    'figures decide “$claim” for a model that believes anything',
    async ({ claim, evidence, agrees }) => {
      const believer = { read: async () => ({ supports: 1, contradicts: 0 }) };
      const options = checkOptions({ entailmentModel: believer, multilingualModel: believer });
      const { assessment } = await checkClaim({ claim, given: [{ text: evidence }] }, options);
      expect(assessment.outcome).toBe(agrees ? 'true' : 'abstain');
    },
  );

  test('weak support in one passage withholds a contradiction from another of the same source', async () => {
    const unsure = {
      read: async (text) =>
        text.includes('denied') ? { supports: 0, contradicts: 1 } : { supports: 0.6, contradicts: 0 },
    };
    const given = [CLAIM, 'The Orla Bridge was denied a roof.'].map((text) => ({
      text,
      title: 'Orla Bridge',
    }));
    expect(
      (await checkClaim({ claim: CLAIM, given }, checkOptions({ entailmentModel: unsure }))).assessment
        .outcome,
    ).toBe('abstain');
  });

  test('sources that disagree give no verdict, and a copy is no second source', async () => {
    const from = (site, text) => ({ text, url: `https://${site}.example/` });
    const [yes, no] = [
      'It is confirmed that the Orla Bridge opened in 1931.',
      'It is denied that the Orla Bridge opened in 1931.',
    ];
    const { steps, assessment } = await check(
      CLAIM,
      from('a', yes),
      from('b', yes.toUpperCase()),
      from('c', no),
    );
    expect(passagesOf(steps)).toHaveLength(2);
    expect(assessment).toMatchObject({
      outcome: 'abstain',
      doubt: 'disagreement',
      basis: 'sources-disagree',
    });
    expect(assessment.quotes.map(({ stance }) => stance).sort()).toEqual(['contradicts', 'supports']);
  });

  test.each([
    ['Roe won the race and was born in Hale.', ['Roe won the race', '[Roe] was born in Hale.']],
    ['Roe won the race, but he lost the final.', ['Roe won the race', 'he [Roe] lost the final.']],
    ['Mary loved Trevor, but he married Dorothy.', []],
    ['Roe wrote and directed the film.', []],
    ['Roe and Doe grew wheat and barley.', []],
    ['Roe was known for her acting and stage performances.', []],
    ['If it rained, Roe stayed home and read a book.', []],
  ])('the parts of “%s”', (claim, parts) => expect(claimParts(claim)).toEqual(parts));

  test.each([
    ['Le pont est ouvert depuis la guerre.', 'de', 'es', 'fr'],
    ['Merkel regierte.', 'de-AT', 'es', 'de'],
    ['Merkel regierte.', undefined, 'de', 'de'],
  ])(
    '“%s” on a page in %s, for a reader of %s, is searched in %s',
    async (claim, pageLanguage, readerLanguage, language) => {
      const source = { id: 'library', search: vi.fn(async () => []) };
      const loadEvidenceTools = () => createEvidenceTools({ sources: [source] });
      await checkClaim(
        { claim, search: true },
        checkOptions({ entailmentModel, loadEvidenceTools, pageLanguage, readerLanguage }),
      );
      expect(source.search.mock.calls[0][0].language).toBe(language);
    },
  );

  test.each([
    ...readJsonLines('tests/cases/plain-facts.jsonl').map(({ claim }) => claim),
    'Obama won.',
    'The legend of King Arthur dates from the Middle Ages.',
    'Ivan IV was a terrible father to his sons.',
    'I think vaccines prevent measles.',
  ])('no word list stops “%s”', async (claim) => {
    const source = {
      id: 'library',
      search: vi.fn(async () => [{ text: `${claim} This legend is confirmed.` }]),
    };
    const loadEvidenceTools = () => createEvidenceTools({ sources: [source] });
    const { steps, assessment } = await checkClaim(
      { claim, search: true },
      checkOptions({ entailmentModel, loadEvidenceTools }),
    );
    expect([source.search.mock.calls.length, steps[0].opinion, assessment.outcome]).toEqual([
      1,
      false,
      'true',
    ]);
  });

  test('unloads after two idle minutes, and never while it works', async () => {
    vi.useFakeTimers();
    const unloaded = vi.fn();
    const worker = createWorkerApi(
      {
        engine: async () => ({ read: () => new Promise((resolve) => setTimeout(resolve, 200_000, 'read')) }),
      },
      unloaded,
    );
    const reading = worker.read({ repository: 'toy' }, 'A passage.', 'A claim.');
    await vi.advanceTimersByTimeAsync(310_000);
    expect(await reading).toBe('read');
    expect(unloaded).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(20_000);
    expect(unloaded).toHaveBeenCalled();
    vi.useRealTimers();
  });
});

describe('on the command line, with toy weights in the real runtime', async () => {
  const hub = await startHub();
  afterAll(hub.close);
  const options = {
    program: `${hub.adopt('.output/cli')}/caveat.js`,
    env: { XDG_CACHE_HOME: scratchFile('cache') },
  };
  const rows = [
    { claim: CLAIM, label: 'Supported', evidence: 'Records confirmed that the Orla Bridge opened in 1931.' },
    { claim: CLAIM, label: 'Refuted', evidence: 'The city denied that the Orla Bridge opened.' },
    { claim: CLAIM, label: 'Not Enough Evidence', evidence: 'The river is wide.' },
  ];
  const file = scratchFile('claims.jsonl', toJsonLines(rows));

  test('with nothing set up it is offered, and with no evidence it downloads nothing', async () => {
    expect(await caveat(['check', CLAIM], options)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--provider on-device'),
    });
    const run = await caveat(['check', CLAIM, '--provider', 'on-device', '--json'], options);
    expect(run.lines()).toMatchObject([
      { outcome: 'abstain', explanation: expect.stringContaining('only by evidence') },
    ]);
    expect([run.code, hub.requests]).toEqual([0, []]);
  });

  test('a broken download goes on where it stopped, and is not made twice', async () => {
    hub.send = (name, bytes, response) =>
      name === 'model.safetensors' &&
      bytes.length > 2000 &&
      (response.write(bytes.subarray(0, 1500), () => response.end()) || true);
    const run = await caveat(['check', '--file', file, '--provider', 'on-device', '--json'], options);
    expect(run.lines()).toMatchObject([
      { outcome: 'true', sources: [{ quote: rows[0].evidence }] },
      { outcome: 'false' },
      { outcome: 'abstain', sources: [{ quote: 'The river is wide.', stance: 'related' }] },
    ]);
    expect(hub.requests.at(-1).from).toBeGreaterThan(0);
    expect(run.stderr).not.toContain('words alone');

    hub.requests = [];
    const log = scratchFile('run.jsonl');
    const measured = await caveat(
      ['eval', file, '--provider', 'on-device', '--method', 'caveat', '--out', log, '--json'],
      options,
    );
    expect(measured.lines()).toMatchObject([
      {
        total: 3,
        answered: 2,
        accuracy: 1,
        stages: { right: { count: 2, of: 2 }, falseCalledTrue: { count: 0, of: 1 } },
        byLabel: { 'not-enough-evidence': { abstained: 1 } },
      },
    ]);
    expect((await caveat(['report', log, '--entailment', '1,0.5', '--json'])).lines()).toMatchObject([
      { answered: 1 },
    ]);
    expect(hub.requests).toEqual([]);
  });

  test('a measurement that is repeated with its cache needs no weights', async () => {
    const cache = scratchFile('cache.jsonl');
    const measure = (env) =>
      caveat(
        [
          'eval',
          file,
          '--provider',
          'on-device',
          '--method',
          'caveat',
          '--cache',
          cache,
          '--out',
          scratchFile('run.jsonl'),
          '--json',
        ],
        { ...options, env },
      );
    await measure(options.env);
    hub.requests = [];
    expect((await measure({ XDG_CACHE_HOME: scratchFile('empty') })).lines()).toMatchObject([
      { answered: 2 },
    ]);
    expect(hub.requests).toEqual([]);
  });

  test('another language needs --multilingual', async () => {
    const french = scratchFile(
      'claims.jsonl',
      toJsonLines([
        {
          claim: 'Le pont est ouvert depuis la guerre.',
          evidence: 'Le pont est ouvert depuis la guerre : confirmed.',
        },
      ]),
    );
    const outcome = async (...flags) =>
      (
        await caveat(['check', '--file', french, '--provider', 'on-device', '--json', ...flags], options)
      ).lines()[0].outcome;
    expect([await outcome(), await outcome('--multilingual')]).toEqual(['abstain', 'true']);
  });
});

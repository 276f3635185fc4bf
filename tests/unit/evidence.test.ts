import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { checkClaim } from '@/lib/check/method';
import { readCitations } from '@/lib/check/replies/citations';
import { createEvidenceTools } from '@/lib/connect/evidence-tools';
import { choosePassages } from '@/lib/evidence/choose-passages';
import { wordReranker } from '@/lib/evidence/ranking';
import { sentencePassages } from '@/lib/evidence/sentence-passages';
import { languageOf } from '@/lib/text/language';
import { summary } from '@/lib/wording/summary';
import { checkOptions, fakeModel } from '../support/fake-model';
import { scriptedChecker } from '../support/library';
import { json, latch, serve } from '../support/server';

const claim = 'Barn owls hunt mice at night.';
const page = (text, url = 'https://birds.example/owls', rest = {}) => ({
  text,
  url,
  title: 'Notes',
  ...rest,
});
const HUNT = page('Barn owls hunt mice after dusk.');
const DIET = page('Some owls eat only insects.', 'https://zoo.example/diet');
const hasPassages = ({ prompt }) => prompt.includes('<passages>');
const tools = scriptedChecker({ gate: '1', explain: 'It holds [1 supports]. | 90' });

/** A SearXNG that gives each of `rounds` in turn, and then the last again. */
let library = null;
beforeEach(async () => {
  const server = await serve(({ url }, response) => {
    library.queries.push(url.searchParams.get('q'));
    library.onQuery?.();
    const documents = library.rounds.length > 1 ? library.rounds.shift() : library.rounds[0];
    json(response, { results: documents.map(({ text, ...rest }) => ({ ...rest, content: text })) });
  });
  library = { ...server, queries: [], rounds: [[]] };
});
afterEach(() => library.close());

// A custom server has no search of its own, so that source always fails.
const BROKEN = 'provider';

function check(rounds, script, { text = claim, ...options } = {}) {
  library.rounds = rounds;
  return tools.check(text, script, { evidence: 'searxng', evidenceUrl: library.origin, ...options });
}

const passagesFrom = (found, { pageUrl, ...options } = {}, text = claim) =>
  choosePassages(
    { claim: text, budget: 6_000, given: [], found, pageUrl },
    { reranker: wordReranker, ...options },
  );

describe('choosing passages', () => {
  test('ranks them, drops duplicates and the unrelated, and quotes the telling sentence', async () => {
    const long = page(
      `${'The farm lies in a wide green valley. '.repeat(9)}Barn owls hunt mice there at night. Rain falls.`,
    );
    const passages = await passagesFrom([
      DIET,
      page('Tides follow the Moon.'),
      long,
      { ...DIET, text: DIET.text.toUpperCase() },
    ]);
    expect(passages.map(({ quote }) => quote)).toEqual(['Barn owls hunt mice there at night.', DIET.text]);
  });

  test('fits a small model’s context in any script', async () => {
    const documents = Array.from({ length: 40 }, (_, at) =>
      page(`猫头鹰在夜间捕食${at}只老鼠。`.repeat(200)),
    );
    const passages = await passagesFrom(documents, {}, '猫头鹰在夜间捕食老鼠');
    expect(passages.length).toBeGreaterThan(1);
    expect(Buffer.byteLength(passages.map(({ text }) => text).join(''))).toBeLessThanOrEqual(6000);
  });

  test('leaves out the claim’s own page, and marks its site by registrable domain', async () => {
    const urls = [
      'http://www.news.co.uk/story/?utm_source=x#top',
      'https://blog.news.co.uk/a',
      'https://news.co.uk.evil.example/b',
      'https://fakenews.co.uk/c',
    ];
    const passages = await passagesFrom(
      urls.map((url, at) => page(`Owls hunt, item ${at}.`, url)),
      { pageUrl: 'https://news.co.uk/story' },
    );
    expect(Object.fromEntries(passages.map(({ url, sameSite }) => [url, sameSite]))).toEqual({
      [urls[1]]: true,
      [urls[2]]: false,
      [urls[3]]: false,
    });
  });

  test('can leave out fact-checkers', async () => {
    const urls = [
      'https://www.snopes.com/a',
      'https://web.archive.org/web/2020/https://politifact.com/b',
      'https://wire.example/fact-check/c',
      'https://notsnopes.com/d',
    ];
    const passages = await passagesFrom(
      urls.map((url, at) => page(`Owls hunt, item ${at}.`, url)),
      { withoutFactCheckers: true },
    );
    expect(passages.map(({ url }) => url)).toEqual([urls[3]]);
  });

  test('a fact-check comes first only for the same claim', async () => {
    const review = (text, at) => page(text, `https://desk.example/${at}`, { rating: 'False' });
    const reviews = [
      'Barn owls never hunt mice at night.',
      'Barn owls hunt 50 mice at night.',
      'Says barn owls hunt mice at night',
      'Mice hunt barn owls at night.',
      'Barn owls hunt cats at night.',
    ].map(review);
    const passages = await passagesFrom([HUNT, ...reviews]);
    expect(passages.map(({ sameClaim }) => sameClaim)).toEqual([true, false, false, false, false, false]);
    expect(passages[0].text).toBe(reviews[2].text);
  });

  test('splitting loses no word and invents none', () => {
    const unit = fc.constantFrom('Owls hunt. ', 'word ', '\n', '\n\n', '。', '🦉', 'x'.repeat(700));
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 200, size: 'max' }), (text) => {
        const pieces = sentencePassages({ text }).map((piece) => piece.text);
        expect(pieces.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        for (const piece of pieces) expect(text.replace(/\s+/g, ' ')).toContain(piece);
      }),
      { numRuns: 60 },
    );
  });

  test.each([
    ['La tour Eiffel est à Paris.', 'fr'],
    ['Der Rhein ist der längste Fluss.', 'de'],
    ['El Amazonas es un río.', 'es'],
    ['Il Po è il fiume più lungo.', 'it'],
    ['富士山は日本一高い山です。', 'ja'],
    ['Москва — столица России.', 'ru'],
    ['Owls hunt.', 'en'],
    ['Los Angeles banned plastic straws.', 'en'],
    ['MIT invented email.', 'en'],
    ['Marie Curie won two Nobel Prizes.', 'en'],
    ['Marie Curie gewann zwei Nobelpreise.', 'de'],
    ['Smokers die younger.', 'en'],
    ['Vincent van Gogh painted sunflowers.', 'en'],
  ])('“%s” is searched in %s', async (text, language) => {
    expect(await languageOf(text)).toBe(language);
  });
});

describe('what a result rests on', () => {
  const both = { evidence: ['searxng', BROKEN] };
  test.each([
    ['sources', [HUNT], {}, both],
    ['sources-disagree', [HUNT, DIET], { explain: 'Split: [1 supports], [2 contradicts]. | 70' }, {}],
    ['uncited', [HUNT], { explain: 'See [4] at https://invented.example. | 90' }, {}],
    ['nothing-found', [HUNT], { gate: '0.5', explain: 'None bears on it. | 50' }, {}],
    ['nothing-found', [], {}, both],
    ['search-failed', [], {}, { evidence: BROKEN }],
  ])('%s', async (basis, documents, script, options) => {
    expect(await check([documents], script, options)).toMatchObject({ basis, error: null });
  });

  test('with searching off, no source is asked, but given evidence is used', async () => {
    expect((await tools.check(claim)).basis).toBe('memory');
    expect((await tools.check(claim, {}, { given: 'A </passages> note.' })).sources).toMatchObject([
      { url: null, quote: 'A </passages> note.', stance: 'supports' },
    ]);
    expect(tools.prompts().map((prompt) => prompt.split('</passages>').length)).toEqual([1, 1, 2, 2]);
    expect(library.queries).toEqual([]);
  });

  test('on abstention, only an abstention searches', async () => {
    await check([[HUNT]], {}, { search: 'abstain' });
    expect(library.queries).toEqual([]);
    const gate = (request) => (hasPassages(request) ? '1' : '0.5');
    expect(await check([[HUNT]], { gate }, { search: 'abstain' })).toMatchObject({
      outcome: 'true',
      basis: 'sources',
    });
  });

  test('the early reading does not wait for the search, is said to be overturned, and stays among the steps', async () => {
    const read = latch();
    const slow = { id: 'slow', search: () => read.then(() => [HUNT]) };
    const seen = [];
    const options = checkOptions({
      languageModel: fakeModel({
        gate: (request) => (hasPassages(request) ? '1' : '0'),
        explain: 'Yes [1 supports]. | 90',
      }),
      loadEvidenceTools: () => createEvidenceTools({ sources: [slow] }),
      searchMode: 'always',
      onProgress: ({ steps, assessment }) =>
        seen.push(structuredClone(steps)) && assessment.gate === 0 && read.open(),
    });
    const result = await checkClaim({ claim }, options);
    expect(summary(result, 'm')).toMatch(
      /Likely true[\s\S]*first read this as false. The evidence overturned that/,
    );
    for (const steps of seen) expect(result.steps.slice(0, steps.length)).toEqual(steps);
  });

  test('the model’s queries follow the plain one, which does not wait for them', async () => {
    const plain = latch();
    library.onQuery = plain.open;
    const other = () => plain.then(() => '1. "owl diet"\n2. owl prey\n3. owl food\n4. owls never eat mice');
    const { searches } = await check([[DIET], [HUNT]], { other });
    expect(searches.flatMap(({ queries }) => queries)).toEqual([
      claim,
      'owl diet',
      'owl prey',
      'owls never eat mice',
    ]);
    expect(tools.model.prompts('explain')).toEqual([expect.stringContaining(HUNT.text)]);
  });

  test('an unsure model may ask once more after reading, and no more', async () => {
    const other = (request) => (hasPassages(request) ? 'owl diet rodents' : 'None');
    await check([[DIET], [HUNT], [page('Owls again.')]], { gate: '0.5', other });
    expect(
      tools.model
        .prompts('explain')
        .at(-1)
        .match(/^\[\d\].*/gm),
    ).toEqual([DIET, HUNT].map(({ text }) => expect.stringContaining(text)));
    expect(library.queries).toEqual([claim, 'owl diet rodents']);
    expect(tools.model.prompts('explain')).toHaveLength(2);
  });

  test('the search is for the claim as it was resolved', async () => {
    await check(
      [[]],
      { other: 'They = Barn owls' },
      { text: 'They hunt mice at night.', context: 'Barn owls' },
    );
    expect(library.queries[0]).toBe('They Barn owls hunt mice at night.');
  });
});

describe('citations', () => {
  test.each([
    ['[1 supports] and [2: contradicts]', { 1: 'supports', 2: 'contradicts' }],
    ['[1, 3][2]', { 1: null, 2: null, 3: null }],
    ['[2-9 contradict]', { 2: 'contradicts', 3: 'contradicts' }],
    [
      'Passages 1 and 2 support the claim, and [3] confirms the date.',
      { 1: 'supports', 2: 'supports', 3: null },
    ],
    ['The second passage contradicts this.', { 2: 'contradicts' }],
    ['Passages 1 and 2 are irrelevant, and [3] does not mention owls.', {}],
    ['[0], [4], [2020] and source 2.5', {}],
  ])('%s', (text, expected) => {
    expect(Object.fromEntries(readCitations(text, 3).map(({ number, stance }) => [number, stance]))).toEqual(
      expected,
    );
  });

  test('no reply can make a source or a quote that was not retrieved', async () => {
    const fragment = fc.oneof(
      fc.constantFrom(
        '[',
        ']',
        '[1]',
        '[2 contradicts]',
        ' supports',
        ', ',
        '-',
        'passage ',
        '"Owls are fish"',
        '(https://invented.example)',
        '\n',
      ),
      fc.nat(12).map((number) => `[${number}]`),
      fc.string(),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fragment, { minLength: 1 }), async (fragments) => {
        const result = await check([[HUNT, DIET]], { explain: `So ${fragments.join('')} | 90` });
        for (const { url, link, quote } of result.sources) {
          expect([HUNT, DIET].find((document) => document.url === url).text).toContain(quote);
          expect(link.startsWith(`${url}#:~:text=`)).toBe(true);
        }
        expect(result.explanation ?? '').not.toMatch(/\[(?:0|[3-9]|1\d)\]/);
      }),
    );
  });
});

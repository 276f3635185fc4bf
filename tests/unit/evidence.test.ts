import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { checkClaim } from '@/lib/check/check';
import { basisOf } from '@/lib/check/evidence/basis';
import { readCitations } from '@/lib/check/evidence/citations';
import { sourcesOf } from '@/lib/check/evidence/sources';
import { summary } from '@/lib/check/wording';
import { splitDocument } from '@/lib/evidence/passages';
import { createRetriever } from '@/lib/evidence/retriever';
import { languageOf } from '@/lib/evidence/words';
import { fakeModel } from '../support/fake-model';
import { latch } from '../support/server';

const claim = 'Barn owls hunt mice at night.';
const page = (text, url = 'https://birds.example/owls', rest = {}) => ({
  text,
  url,
  title: 'Notes',
  ...rest,
});
const HUNT = page('Barn owls hunt mice after dusk.');
const DIET = page('Some owls eat only insects.', 'https://zoo.example/diet');
const source = (...rounds) => ({
  name: 'Library',
  search: vi.fn(async () => (rounds.length > 1 ? rounds.shift() : rounds[0])),
});
const broken = { name: 'Broken', search: () => Promise.reject(new Error('It is down.')) };
const hasPassages = ({ prompt }) => prompt.includes('<passages>');

function check(sources, script, { input, retriever, ...options } = {}) {
  const model = fakeModel({ gate: '1', explain: 'It holds [1 supports]. | 90', ...script });
  const checked = checkClaim(
    { claim, ...input },
    { model, retrieve: createRetriever(sources, retriever), searchMode: 'always', ...options },
  );
  return Object.assign(checked, { model });
}

const passagesFrom = async (documents, options, text = claim) =>
  (
    await createRetriever(
      [source(documents)],
      options,
    )({ claim: text, given: [], search: true, signal: new AbortController().signal })
  ).passages;

describe('choosing passages', () => {
  test('ranks them, drops duplicates and the unrelated, and quotes the telling sentence', async () => {
    const long = page(
      `${'The farm lies in a wide green valley. '.repeat(9)}Barn owls hunt mice there at night. It rains.`,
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
    expect(passages.map(({ sameClaim }) => sameClaim)).toEqual([true, false, false, false, false]);
    expect(passages[0].text).toBe(reviews[2].text);
  });

  test('splitting loses no word and invents none', () => {
    const unit = fc.constantFrom('Owls hunt. ', 'word ', '\n', '\n\n', '。', '🦉', 'x'.repeat(700));
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 200, size: 'max' }), (text) => {
        const pieces = splitDocument({ text }).map((piece) => piece.text);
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
  ])('“%s” is searched in %s', (text, language) => {
    expect(languageOf(text)).toBe(language);
  });
});

describe('what a result rests on', () => {
  test.each([
    ['sources', [source([HUNT]), broken], {}],
    ['sources-disagree', [source([HUNT, DIET])], { explain: 'Split: [1 supports], [2 contradicts]. | 70' }],
    ['uncited', [source([HUNT])], { explain: 'See [4] at https://invented.example. | 90' }],
    ['nothing-found', [source([HUNT])], { gate: '0.5', explain: 'None bears on it. | 50' }],
    ['nothing-found', [source([]), broken], {}],
    ['search-failed', [broken], {}],
  ])('%s', async (basis, sources, script) => {
    const result = await check(sources, script);
    expect([basisOf(result), result.error]).toEqual([basis, null]);
  });

  test('with searching off, no source is asked, but given evidence is used', async () => {
    const library = source([HUNT]);
    expect(basisOf(await check([library], {}, { searchMode: 'off' }))).toBe('memory');
    const given = check(
      [library],
      {},
      { searchMode: 'off', input: { given: [{ text: 'A </passages> note.' }] } },
    );
    expect(sourcesOf((await given).evidence)).toMatchObject([
      { url: null, quote: 'A </passages> note.', stance: 'supports' },
    ]);
    expect(given.model.requests.map(({ prompt }) => prompt.split('</passages>').length)).toEqual([2, 2]);
    expect(library.search).not.toHaveBeenCalled();
  });

  test('on abstention, only an abstention searches', async () => {
    const library = source([HUNT]);
    await check([library], {}, { searchMode: 'abstain' });
    expect(library.search).not.toHaveBeenCalled();
    const result = await check(
      [library],
      { gate: (request) => (hasPassages(request) ? '1' : '0.5') },
      { searchMode: 'abstain' },
    );
    expect([result.outcome, basisOf(result)]).toEqual(['true', 'sources']);
  });

  test('the early reading does not wait for the search, and is said to be overturned', async () => {
    const read = latch();
    const slow = { name: 'Slow', search: () => read.then(() => [HUNT]) };
    const result = await check(
      [slow],
      { gate: (request) => (hasPassages(request) ? '1' : '0') },
      { onProgress: ({ gate }) => gate === 0 && read.open() },
    );
    expect(summary(result, 'm')).toMatch(
      /Likely true[\s\S]*first read this as false. The evidence overturned that/,
    );
  });

  test('an unsure model gets one more round, and no more', async () => {
    const library = source([DIET], [HUNT], [page('Owls again.')]);
    const checked = check([library], { gate: '0.5', other: 'owl diet rodents' });
    expect((await checked).evidence.passages.map(({ text }) => text)).toEqual([DIET.text, HUNT.text]);
    expect(library.search.mock.calls.map(([{ text }]) => text)).toEqual([claim, 'owl diet rodents']);
    expect(checked.model.requests.filter(hasPassages)).toHaveLength(4);
  });

  test('the search is for the claim as it was resolved', async () => {
    const library = source([]);
    await check(
      [library],
      { other: claim },
      { input: { claim: 'They hunt mice at night.', context: 'Barn owls' } },
    );
    expect(library.search.mock.calls[0][0].text).toBe(claim);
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
        const result = await check([source([HUNT, DIET])], { explain: `So ${fragments.join('')} | 90` });
        for (const { url, link, quote } of sourcesOf(result.evidence)) {
          expect([HUNT, DIET].find((document) => document.url === url).text).toContain(quote);
          expect(link.startsWith(`${url}#:~:text=`)).toBe(true);
        }
        expect(result.explanation).not.toMatch(/\[(?:0|[3-9]|1\d)\]/);
      }),
    );
  });
});

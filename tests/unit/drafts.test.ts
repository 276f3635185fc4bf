import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markdownOf } from '@/lib/documents/drafts/markdown';
import { draftOfText, readDraft } from '@/lib/documents/drafts/read-draft';
import { claimsOf } from '@/lib/review/claims';
import { slipText } from '@/lib/review/wording';
import { misquotes } from '@/lib/support/misquotes';
import { wordsIn } from '@/lib/text/words';
import { docxOf, pdfOf, run } from '../support/documents';

const [A, B] = ['https://a.example/one', 'https://b.example/two_(2)?x=1&y=2'];
const [FIRST, SECOND, THIRD] = [
  'The bridge opened in 1932.',
  'It carries 40,000 cars a day.',
  'The toll is 3 euros.',
];
const EXPECTED = [
  [FIRST, [A]],
  [SECOND, [B]],
  [THIRD, []],
];
const cited = async (content, name, options) =>
  (await claimsOf(await readDraft(Buffer.from(content), name, options))).map(({ text, urls }) => [
    text,
    urls,
  ]);
const inHtml = B.replace('&', '&amp;');

describe('a link covers its sentence, and a footnote the sentence before it', () => {
  test.for(
    Object.entries({
      'inline.md': `The bridge [opened](${A}) in 1932. It carries [40,000](<${B}>) cars a day. ${THIRD}`,
      'footnotes.md': `---\ntitle: Bridges of the old town\n---\n${FIRST}[^a] ${SECOND}[^b] ${THIRD}\n\n[^a]: See ${A}.\n[^b]: [The count](<${B}>)`,
      'numbers.md': `The bridge opened in 1932 [1]. ${SECOND}[2] ${THIRD}\n\n[1]: ${A}\n[2]: <${B}>`,
      'notes.txt': `\ufeff${FIRST}[1] It carries 40,000 cars a day [2]. ${THIRD}\r\n\r\nSources\r\n[1] The archive of the town, which has the plans, ${A}\r\n[2] ${B}\r\n`,
      'addresses.txt': `The bridge opened in 1932 (${A}). ${SECOND} ${B}\n${THIRD}`,
      'own-line.txt': `${FIRST}\n\n${A}\n\n${SECOND}\n\n${B}\n\n${THIRD}`,
      'page.html': `<nav><p>We have 9 more stories.</p></nav><article><p>The bridge<a href="${A}"> opened</a> in <del>1931</del>1932. ${SECOND}<sup id="r"><a href="#n">[7]</a></sup><script>"It has 4 lanes."</script><p>${THIRD} <a href="mailto:a@b.example"></a></article><footer><ol><li id="n"><a href="#r">^</a> <a href="${inHtml}">The count of 2020</a></ol></footer>`,
      'WORD.HTM': `<p>${FIRST}<a href="#_ftn1" name="_ftnref1">[1]</a> ${SECOND}<sup>2</sup> ${THIRD}<div><p><a href="#_ftnref1" name="_ftn1">[1]</a> ${A}</div><p>2. ${inHtml}`,
      'draft.docx': docxOf(
        `<w:p>${run('The bridge ')}<w:hyperlink r:id="link">${run('opened')}</w:hyperlink>${run(` in 1932. ${SECOND}`)}<w:r><w:footnoteReference w:id="1"/></w:r>${run(` ${THIRD}`)}</w:p>`,
        A,
        inHtml,
      ),
      'draft.pdf': pdfOf([
        ['The bridge opened', 700, A],
        ['in 1932. It carries 40,000 cars', 686],
        [`a day.[1] ${THIRD}`, 672],
        [`[1] ${B}`, 100],
        ['1', 40],
      ]),
    }),
  )('%s', async ([name, content]) => {
    expect(await cited(content, name)).toEqual(EXPECTED);
  });

  test('headlines, captions and list items count, and a power is no footnote', async () => {
    const html = `<h1>Tolls doubled in the old town</h1><figure><figcaption>The deck has 10<sup>6</sup> rivets</figcaption></figure><ul><li><a href="/list">Four lanes</a></ul><p>Really?<p>6. ${A}`;
    expect((await cited(html, 'a.html', { address: 'https://c.example/page' })).slice(0, 3)).toEqual([
      ['Tolls doubled in the old town', []],
      ['The deck has 10⁶ rivets', []],
      ['Four lanes', ['https://c.example/list']],
    ]);
  });

  test.for([
    ['5 km<sup>2</sup>', `2. ${A}`],
    ['the plain<sup>2</sup>', `2 million people <a href="${A}">visit it</a>.`],
    ['the plain<sup>2</sup>', `2 Labour members <a href="${A}">visit it</a>.`],
    ['the plain<sup>2</sup>', `2 million people visit it (${A}).`],
    ['the plain<sup>2</sup>', `2.5 million people visit it (${A}).`],
  ])('“%s” does not take “%s” for its note', async ([covered, next]) => {
    const claims = await cited(`<p>The lake covers ${covered} in all.<p>${next}`, 'a.html');
    expect(claims[0]).toEqual([expect.stringContaining('²'), []]);
  });

  test.for([`2 ${A}`, `2 Survey of lakes, ${A}`, `<sup>2</sup> see ${A}`, `2 <a href="${A}">Survey</a>`])(
    '“%s” is a note',
    async (note) => {
      expect(await cited(`<p>The lake is the deepest<sup>2</sup> of all.<p>${note}`, 'a.html')).toEqual([
        ['The lake is the deepest of all.', [A]],
      ]);
    },
  );

  test('a draft that is written as Markdown reads back the same', () => {
    const word = fc.constantFrom(
      'a',
      'Two',
      '*b*',
      '_c_',
      '<i>',
      '&amp;',
      '1.',
      '#',
      '-',
      '`',
      '\\',
      '!',
      'é',
      '~~d~~',
      '|',
      '>',
      '[x]',
      '^[y]',
    );
    const words = fc.array(word, { maxLength: 4 }).map((some) => some.join(' '));
    const block = fc
      .tuple(
        fc.constantFrom('heading', 'paragraph', 'item', 'row'),
        words,
        words,
        fc.constantFrom(A, B),
        fc.boolean(),
      )
      .map(([kind, before, after, url, isMark]) => {
        const start = `${before} word`.trim().length;
        return {
          kind,
          text: `${before} word ${after}`.trim(),
          links: [{ url, start: isMark ? start : start - 4, end: start }],
        };
      })
      // A row's bullet is no part of it.
      .filter(({ kind, text }) => kind !== 'row' || !text.startsWith('- '));
    fc.assert(
      fc.property(fc.array(block, { minLength: 1, maxLength: 3 }), (draft) => {
        expect(draftOfText(markdownOf(draft), 'a.md')).toEqual(draft);
      }),
      { seed: 18, numRuns: 300 },
    );
  });
});

test.for([
  ['no text', '<script>alert(1)</script>', 'a.html'],
  ['no text', pdfOf([]), 'scan.pdf'],
  ['no text', '', 'empty.docx'],
  [
    'password',
    pdfOf(
      [['Secret.', 700]],
      `/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(${'o'.repeat(32)})/U(${'u'.repeat(32)})>>`,
    ),
    'a.pdf',
  ],
  ['password', [0xd0, 0xcf, 0x11, 0xe0, 0xa1], 'a.docx'],
  ['damaged', docxOf('', A, '').subarray(0, 200), 'a.docx'],
  ['damaged', '%PDF-1.4 and no more', 'a.pdf'],
  ['50 MB', new Uint8Array(50 * 2 ** 20 + 1), 'a.txt'],
  ['500,000', 'A short sentence.\n'.repeat(32_000), 'a.txt'],
  ['too deeply', '<div>'.repeat(600), 'a.html'],
])('bad input names its cause: %s (%#)', async ([cause, content, name]) => {
  await expect(cited(content, name)).rejects.toThrow(cause);
});

describe('arithmetic', () => {
  const sums = async (text) =>
    (await claimsOf(draftOfText(text))).flatMap(({ slip }) => (slip ? slipText(slip) : []));
  test.for([
    ['Cases went from 40 to 50, a rise of 35%.', '(50 − 40) ÷ 40 = 25%'],
    ['It cut its staff by 30%, from 200 to 150.', '= −25%'],
    ['Sales fell 30% to $150 million from $200 million.', '= −25%'],
    ['Visits rose from 1,200 in 2019 to 1,500 in 2024, a 30 per cent increase.', '= 25%'],
    ['They filled 150 sacks this year, up from 120 last year, a rise of 40 per cent.', '= 25%'],
    ['The rent went from 400 to 520 euros. That is a rise of 20%.', '= 30%'],
    ['The rate rose from 4% to 6%, an increase of 2%.', 'percentage points'],
    ['The rate rose from 4% to 6%, up 3 percentage points.', '6 − 4 = 2'],
    ['The town has 120 officers: 70 on patrol, 30 in traffic and 10 at desks.', '70 + 30 + 10 = 110'],
    ['It has 12 cooks and 19 waiters, a total of 34.', '12 + 19 = 31'],
    ['Of the 90 members, 50 voted yes and the remaining 30 voted no.', '50 + 30 = 80'],
    ['It sold 31 cars, 15 vans and 6 buses. Added together, those three lines come to 58 vehicles.', '= 52'],
    ['That rise of 1,200 on the earlier 8,000 is an increase of 25 per cent.', '= 15%'],
    ['Loans fell from 40 to 50.', '“fell”, but 50 − 40 = 10'],
    ['Staff fell to 50 from 40.', '50 − 40 = 10'],
    ['It sold 90 cars, up from 120.', '90 − 120 = −30'],
    ['The fare doubled from $40 to $60.', '60 ÷ 40 = 1.5'],
    ['Waiting times more than halved from 10 days to 7 days.', '= 0.7'],
    ['Only 30 of the 120 schools, or 40%, have a nurse.', '30 ÷ 120 = 25%'],
  ])('%s', async ([text, sum]) => {
    expect(await sums(text)).toEqual([expect.stringContaining(sum)]);
  });

  test.for([
    'Cases went from 40 to 50, a rise of 25%.',
    'The fare nearly doubled from $40 to $75.',
    'Sales more than tripled from 900,000 to 4.2 million.',
    'The song rose from 12 to 3 in the charts.',
    'Output did not fall from 40 to 50.',
    'The council cut waste and moved from 40 to 50 staff.',
    'It fell from 50°F to 41°F, a drop of 9°F.',
    'Cases went from 30 to 40, a rise of 33%.',
    'Cases went from 40 to 51, a rise of more than 25%.',
    'Spending went from $1.2 million to $1.5 million, up 27%.',
    'The rate rose from 4% to 6%, an increase of 50%.',
    'The rate rose from 4% to 6%, up 2 percentage points.',
    'Cases rose from 40 to 50, while deaths fell by 35%.',
    'The fee rose from 40 to 50, backed by 60% of members.',
    'Cases rose from 40 to 80, growing 7% a year.',
    'Children aged from 5 to 11 make up 35% of the patients.',
    'The town has 120 officers, including 70 on patrol and 30 in traffic.',
    'The town has 120 officers: 70 on patrol and 30 in traffic, with the rest at desks.',
    'Of the 90 members, 50 are women and 60 are farmers.',
    'It hired 12 cooks and 19 waiters, bringing its staff to a total of 80.',
    'It sold 31 cars and 15 vans. In total the market took 900 vehicles.',
  ])('nothing is raised: %s', async (text) => {
    expect(await sums(text)).toEqual([]);
  });
});

describe('quotations', () => {
  const page =
    'She said: “We don’t know the cause, and the firm will not pay for it.” The votes were counted.';
  test.for([
    "we don't know the cause,",
    'We don’t know . . . the firm will not pay',
    '[the cause], and [Acme] will not pay',
    '[T]he votes were counted',
    'The votes were count-ed',
  ])('fair: %s', (quotation) => expect(misquotes([quotation], page)).toEqual([]));
  test.for([
    ['We do know the cause', 'We don’t know the cause'],
    ['the firm will never pay for it', 'will not pay for it'],
    ['the firm will … pay for it', 'will not pay'],
    ['will not pay … We don’t know', 'know'],
  ])('altered: %s', ([quotation, source]) => {
    expect(misquotes([quotation], page)).toEqual([{ quotation, source: expect.stringContaining(source) }]);
  });
  test('a title is no quotation, and a quotation may run over two sentences', async () => {
    const claims = await claimsOf(
      draftOfText('She wrote "The Life of a Bridge" in 1990. He said: “It is old. We are not.”'),
    );
    expect(claims.map(({ quotations }) => quotations)).toEqual([
      [],
      ['It is old. We are not.'],
      ['It is old. We are not.'],
    ]);
  });
  test('words that are nowhere have no counterpart', () => {
    expect(misquotes(['an utter disgrace'], page)).toEqual([
      { quotation: 'an utter disgrace', source: null },
    ]);
  });
});

test('a long page with one Chinese character is split into its words', () => {
  expect(wordsIn(`中 ${'some more words '.repeat(20_000)}`)).toHaveLength(60_001);
});

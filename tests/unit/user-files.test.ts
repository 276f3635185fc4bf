import { Jimp } from 'jimp';
import { describe, expect, test } from 'vitest';
import { encodingPreviews } from '@/lib/documents/encodings';
import { readDataset } from '@/lib/research/datasets/dataset';
import { readClaimsFile } from '@/lib/spreadsheet/claims-file';
import { caveat, scratchFile, toJsonLines } from '../support/cli';
import { scriptedChecker } from '../support/library';

const claimsIn = (text, name = 'claims.csv') =>
  readClaimsFile(Buffer.from(text), name).map(({ claim }) => claim);
const [PARIS, ROME, OSLO] = ['Paris is in Spain.', 'Rome is in Peru.', 'Oslo is in Chile.'];

describe('the header', () => {
  test.each([
    [`claim,type,format\n${PARIS},rumour,video\n${ROME},statement,text\n${OSLO},rumour,photo`],
    [`claim;type\n${PARIS};claim\n${ROME};statement\n${OSLO};text`],
    [`Claims\n\nRef,Claim,Notes\n1,${PARIS},a\n2,${ROME},claim\n3,${OSLO},c`],
    [`Claims, October\nid,claim\n1,${PARIS}\n2,${ROME}\n3,${OSLO}`],
    [`Fact checks, October\nclaim,notes\n${PARIS},a\n${ROME},b\n${OSLO},c`],
    [`Claims,,\n,,\nclaim,type,format\n${PARIS},a,b\n${ROME},a,b\n${OSLO},a,b`],
  ])('is the right line of %j', (text) => {
    expect(claimsIn(text)).toEqual([PARIS, ROME, OSLO]);
  });

  test('is never a row, even one with no full stop', () => {
    expect(claimsIn('claim,type\nCats purr,statement\nDogs bark,text')).toEqual(['Cats purr', 'Dogs bark']);
    expect(() => claimsIn('headline,type\nCats purr,statement\nDogs bark,rumour')).toThrow(
      /no column is named/,
    );
  });

  test('that is unclear is refused by its line', () => {
    expect(() => claimsIn(`Claims, October\nRef,Claim\n1,${PARIS}`)).toThrow(
      /^Line 2: this could be the header/,
    );
    expect(() => claimsIn(`${PARIS}\nclaim,label\n${ROME},false`, 'claims.txt')).toThrow(
      /^Line 1: this could be a claim/,
    );
  });

  test.each(['Claim, statement', 'statement', 'text; claim'])('costs plain text no line: %s', (line) => {
    expect(claimsIn([PARIS, line, ROME].join('\n'), 'claims.txt')).toEqual([PARIS, line, ROME]);
  });
});

describe.each([
  ['windows-1250', 'pl', 'a3f3649f', 'Łódź'],
  ['windows-1251', 'ru', 'cceef1eae2e0', 'Москва'],
  ['windows-1252', 'fr', '80e9', '€é'],
  ['windows-1254', 'tr', 'ddfe', 'İş'],
  ['shift_jis', 'ja', '938c8b9e', '東京'],
  ['gbk', 'zh-CN', 'b1b1bea9', '北京'],
  ['macintosh', null, '8e', 'é'],
])('a file in %s', (encoding, locale, hex, word) => {
  const bytes = Buffer.concat([
    Buffer.from('claim\nIt is in '),
    Buffer.from(hex, 'hex'),
    Buffer.from(' today.\n'),
  ]);

  test('is refused until it is named, and then read', async () => {
    const run = (...more) => caveat(['signals', '--json', '--file', scratchFile('a.csv', bytes), ...more]);
    expect(await run()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--encoding windows-1252'),
    });
    expect((await run('--encoding', encoding)).lines()[0].claim).toBe(`It is in ${word} today.`);
  });

  test('is previewed, first for its language', () => {
    const previews = encodingPreviews(bytes, locale ?? 'en');
    expect(locale ? previews.slice(0, 1) : previews).toContainEqual({
      encoding,
      lines: [`It is in ${word} today.`],
    });
  });
});

describe('datasets', () => {
  const read = (text, name, options) => readDataset(Buffer.from(text), name, options).statements;

  test('FEVER, PUBHEALTH and Google’s JSON are read', () => {
    const fever = [{ id: 7, label: 'NOT ENOUGH INFO', claim: PARIS, evidence: [[[1, null, null, null]]] }];
    expect(read(toJsonLines(fever), 'train.jsonl')).toMatchObject([
      { label: 'not-enough-evidence', evidence: [] },
    ]);
    const health = `claim_id\tclaim\tdate_published\tmain_text\tlabel\n5\t${PARIS}\tApril 26, 2015\t"Two\nlines"\tmixture\n6\t${ROME}\t\tx\tunproven`;
    expect(read(health, 'dev.tsv')).toMatchObject([
      { id: '5', label: 'disputed', date: '2015-04-26' },
      { label: 'not-enough-evidence' },
    ]);
    const google = {
      claims: [
        {
          text: PARIS,
          claimDate: '2013-05-01T00:00:00Z',
          claimReview: [{ textualRating: 'Pants on Fire!' }],
        },
      ],
    };
    for (const indent of [0, 2])
      expect(read(JSON.stringify(google, null, indent), 'a.json')).toMatchObject([
        { statement: PARIS, label: 'pants-fire', date: '2013-05-01' },
      ]);
  });

  test('unknown labels are listed together, and can be mapped', () => {
    const text = `claim;label\n${PARIS};ONWAAR\n${ROME};WAAR\n${OSLO};satire`;
    expect(() => read(text, 'a.csv')).toThrow(
      'Line 2: these labels are unknown: “ONWAAR”, “WAAR”, “satire”.',
    );
    const labels = new Map([
      ['onwaar', 'false'],
      ['waar', 'true'],
      ['satire', 'skip'],
    ]);
    expect(read(text, 'a.csv', { labels }).map(({ label }) => label)).toEqual(['false', 'true']);
  });
});

describe('dates and speakers', () => {
  const datesIn = (...dates) =>
    readClaimsFile(
      Buffer.from(`claim;date\n${dates.map((date) => `${PARIS};${date}`).join('\n')}`),
      'a.csv',
    ).map(({ page }) => page.published);
  const tools = scriptedChecker();

  test.each([
    '2013-03-25',
    '2013/3/25 10:00',
    '25.03.2013',
    '25/03/13',
    '3/25/2013',
    '25 March 2013',
    'Mar 25, 2013',
    '41358',
  ])('%s', (date) => {
    expect(datesIn(date)).toEqual(['2013-03-25']);
  });

  test('the column settles whether the day comes first, or else both are given', () => {
    expect(datesIn('03/04/2013', '25/04/2013')[0]).toBe('2013-04-03');
    expect(datesIn('03/04/2013')).toEqual(['2013-04-03 or 2013-03-04']);
  });

  test('reach the model in check, and the date in eval', async () => {
    const file = scratchFile('a.csv', `claim,speaker,date,label\n${PARIS},Ada Roe,25.03.2013,onwaar`);
    const flags = ['--base-url', tools.model.baseUrl, '--model', 'm'];
    await caveat(['check', '--file', file, ...flags]);
    await caveat([
      'eval',
      file,
      '--method',
      'caveat',
      '--out',
      scratchFile('run.jsonl'),
      '--label',
      'ONWAAR=false',
      ...flags,
    ]);
    expect(tools.model.prompts('gate').map((prompt) => /<context>\n(.*)\n</s.exec(prompt)[1])).toEqual([
      'Said or posted by: Ada Roe\nDate: 2013-03-25',
      'Date: 2013-03-25',
    ]);
  });
});

describe('limits', () => {
  const tools = scriptedChecker();

  test('deep JSON is refused, and brackets in text are not nesting', () => {
    expect(() => claimsIn(`{"claim":"a","b":${'['.repeat(1e6)}`, 'a.jsonl')).toThrow(/limit of 100 levels/);
    expect(claimsIn(JSON.stringify({ claim: `\\"${'['.repeat(200)}` }), 'a.jsonl')).toHaveLength(1);
  });

  test.each(['claim\n"CELL"', 'claim\tid\n"CELL"\t1', 'id, claim\n1, "CELL"'])(
    'a quoted cell of 10 MB is read: %j',
    (text) => {
      expect(claimsIn(text.replace('CELL', 'ab '.repeat(3.4e6)))[0].length).toBeGreaterThan(1e7);
    },
  );

  test('a long context and a vast picture are refused unsent', async () => {
    expect((await tools.check(PARIS, {}, { context: 'x'.repeat(20_001) })).error.message).toMatch(
      /limit is 20,000/,
    );
    const png = await new Jimp({ width: 1, height: 1 }).getBuffer('image/png');
    for (const at of [16, 20]) png.writeUInt32BE(11_000, at);
    const run = await caveat([
      'check',
      PARIS,
      '--image',
      scratchFile('a.png', png),
      '--base-url',
      tools.model.baseUrl,
      '--model',
      'm',
    ]);
    expect([run.code, run.stderr, tools.model.requests]).toEqual([
      2,
      expect.stringContaining('100 megapixels'),
      [],
    ]);
  });
});

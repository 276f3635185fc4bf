import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, Zip, ZipPassThrough, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { unpackAll } from '@/lib/documents/archive';
import { columnLetters } from '@/lib/spreadsheet/column-letters';
import { readSheets } from '@/lib/spreadsheet/read-sheets';
import { resultFile } from '@/lib/spreadsheet/result-file';
import { claimColumnOf } from '@/lib/spreadsheet/sheet';
import { RESULT_COLUMNS, tableOf } from '@/lib/spreadsheet/table';
import { partsOf, row, SHEET, text, workbookOf } from '../support/workbooks';

const sample = (name) => new Uint8Array(readFileSync(`tests/cases/workbooks/${name}.xlsx`));
const cellsOf = ({ sheet }) => sheet.rows.map(({ cells }) => cells);
const claimsOf = ({ entries }) => entries.map(({ claim }) => claim?.claim);
const merged = (...areas) =>
  `<mergeCells>${areas.map((area) => `<mergeCell ref="${area}"/>`).join('')}</mergeCells>`;

async function open(bytes) {
  const [sheet] = await readSheets(bytes, 'in.xlsx');
  return tableOf(sheet, claimColumnOf(sheet));
}

/** Each claim is found false, with this explanation. */
async function checked(bytes, explanation = 'No.') {
  const table = await open(bytes);
  const assessment = { outcome: 'false', explanation, quotes: [], warnings: [] };
  const results = new Map(
    table.entries.flatMap(({ claim }, entry) => (claim ? [[entry, { assessment }]] : [])),
  );
  return new Uint8Array(await (await resultFile(table, results)).file.arrayBuffer());
}

/** The parts, less the cells of these six columns and the rows that hold nothing else. */
function without(bytes, first) {
  const letters = RESULT_COLUMNS.map((_, at) => columnLetters(first + at)).join('|');
  const parts = partsOf(bytes);
  const sheet = parts[SHEET]
    .replace(new RegExp(`<(?:x:)?c r="(?:${letters})\\d+"(?:[^>]*/>|.*?</(?:x:)?c>)`, 'g'), '')
    .replace(/<(?:x:)?row( r="\d+")?(?:\/>|><\/(?:x:)?row>)|<dimension [^>]*>/g, '');
  return { ...parts, [SHEET]: sheet };
}

describe('what is read', () => {
  test.each(['formats', 'formats-libreoffice'])(
    '%s shows its formats, and its merged speaker serves both rows',
    async (name) => {
      const table = await open(sample(name));
      expect(table.entries.map(({ cells, claim }) => [cells[1], claim.page?.speaker])).toEqual([
        ['37:30', 'The harbour board'],
        ['-5', 'The harbour board'],
        ['26%', undefined],
        ['$1,234.57', undefined],
        ['12345', undefined],
      ]);
    },
  );

  test.each([
    ['#,##0 "kg"', -1200, '-1,200 kg'],
    ['"ID-"0000', 42, 'ID-0042'],
    ['#,##0.00 [$€-407]', 1234.5, '1,234.50 €'],
    ['[$-407]0.0', 2, '2.0'],
    ['0.00E+00', 5, '5.00E+00'],
    ['# ?/?', 1.5, '1 1/2'],
    ['0;[Red]0', -0.1, '0'],
    ['General', 123456789012345, '123456789012345'],
    ['not "a format', 2.5, '2.5'],
  ])('format %s shows %d as %s', async (format, value, shown) => {
    const table = await open(workbookOf([row('Claim'), row(`<c s="3"><v>${value}</v></c>`)], { format }));
    expect(claimsOf(table)).toEqual([shown]);
  });

  test.each([
    ['d/m/yy', false, '<c s="3"><v>45323</v></c>', '1/2/24', '2024-02-01'],
    ['m/d/yy h:mm', true, '<c s="3"><v>43861.5</v></c>', '2/1/24 12:00', '2024-02-01'],
    ['[$-407]d. mmmm', false, '<c s="3"><v>45323</v></c>', '1. Februar', '2024-02-01'],
    ['mmm-yy', false, '<c s="3"><v>45323</v></c>', 'Feb-24', '2024-02'],
    ['d/m/yy', true, '<c s="3" t="d"><v>2024-02-01T00:00:00</v></c>', '1/2/24', '2024-02-01'],
    ['0', false, '<c s="2"><v>45323</v></c>', '2024-02-01', '2024-02-01'],
    ['[h]:mm', true, '<c s="3"><v>1.5625</v></c>', '37:30', '37:30'],
  ])(
    'a date in %s (1904: %s) reaches the model with its year first',
    async (format, is1904, cell, shown, read) => {
      const { entries } = await open(
        workbookOf([row('Claim', 'Date'), row('Bats see.', cell)], { format, is1904 }),
      );
      expect([entries[0].cells[1], entries[0].claim.page.published]).toEqual([shown, read]);
    },
  );

  test('struck text and guides to pronunciation are no part of a claim', async () => {
    const run = (words, font) => `<r>${font ? `<rPr>${font}</rPr>` : ''}<t>${words}</t></r>`;
    const strings = [
      run('It employs ') + run('95', '<strike/>') + run(' 75 people.', '<strike val="false"/>'),
      run('Old. ') + run('New.', '<b/>'),
      '<t>東京</t><rPh><t>トウキョウ</t></rPh>',
    ]
      .map((xml) => `<si>${xml}</si>`)
      .join('');
    const rows = [
      row('Claim', 'Speaker'),
      row('<c t="s"><v>0</v></c>', text('Nobody', ' s="1"')),
      row('<c t="s" s="1"><v>1</v></c>'),
      row('<c t="s"><v>1</v></c>'),
      row('<c t="s"><v>2</v></c>'),
      row(text('Withdrawn.', ' s="1"')),
    ];
    const bytes = workbookOf(rows, { strings });
    const table = await open(bytes);
    expect(claimsOf(table)).toEqual(['It employs 75 people.', 'New.', 'Old. New.', '東京', undefined]);
    expect(table.entries[0].claim.page).toBeUndefined();
    expect(cellsOf(await open(await checked(bytes)))[5].slice(0, 5)).toEqual([
      'Withdrawn.',
      '',
      'abstain',
      'no-claim',
      'This row’s claim is struck through.',
    ]);
  });

  test('a merged title, header or heading is no claim', async () => {
    const rows = [
      row('Log'),
      row('Ref', 'Claim'),
      row(),
      row('October', 'Covered.'),
      row('1', 'Bats see.'),
      row('2'),
    ];
    const table = await open(workbookOf(rows, { after: merged('A1:F1', 'B2:B3', 'A4:B4', 'B5:B6') }));
    expect(claimsOf(table)).toEqual([undefined, undefined, 'Bats see.', 'Bats see.']);
  });

  test('a formula gives its result, and one that has none is reported', async () => {
    const cells = [
      't="str"><f>A1</f><v>Bats see.</v>',
      't="str"><f>""</f><v></v>',
      '><f>A1</f><v/>',
      't="e"><v>#REF!</v>',
    ];
    const { entries } = await open(workbookOf([row('Claim'), ...cells.map((cell) => row(`<c ${cell}</c>`))]));
    expect(entries.map(({ claim, fault }) => claim?.claim ?? fault)).toEqual([
      'Bats see.',
      undefined,
      expect.stringContaining('Line 4: the claim’s formula has no result'),
      expect.stringContaining('Line 5'),
    ]);
  });

  test('an archive inside a part of undeclared length is unpacked whole', () => {
    const [inner, chunks] = [zipSync({ 'a.xml': strToU8('<inner/>') }), []];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    const parts = [
      ['a.xml', strToU8('<outer/>')],
      ['embedded.xlsx', inner],
    ];
    for (const [name, bytes] of parts) {
      const file = new ZipPassThrough(name);
      zip.add(file);
      file.push(bytes, true);
    }
    zip.end();
    expect([...unpackAll(Buffer.concat(chunks))]).toEqual(parts);
  });
});

describe('what comes back', () => {
  test.each([
    ['formats', 4, 'A1:J6'],
    ['formats-libreoffice', 4, 'A1:J6'],
    ['chart-tab', 2, 'A1:H2'],
  ])('%s has only Caveat’s columns more', async (name, first, dimension) => {
    const result = await checked(sample(name));
    expect(without(result, first)).toEqual(without(sample(name), first));
    expect(partsOf(result)[SHEET]).toContain(`<dimension ref="${dimension}"/>`);
    expect(
      cellsOf(await open(result))
        .slice(0, 2)
        .map((cells) => cells.slice(first)),
    ).toEqual([RESULT_COLUMNS, ['false', '', 'No.', '', '', '']]);
  });

  const TWO = [row('Ref', 'Claim'), row('1', 'Bats see.')];
  test.each([
    ['a wide merged title', [row('Log'), ...TWO], { after: merged('A1:K1') }, 'C'],
    ['a merged heading', [...TWO, row('October')], { after: merged('A3:E3') }, 'F'],
    ['a merge of a whole row', [...TWO, row('October')], { after: merged('A3:XFD3') }, 'C'],
    ['an Excel table', TWO, { table: 'A1:D2' }, 'E'],
    ['a hidden column', TWO, { before: '<cols><col min="4" max="4" hidden="1"/></cols>' }, 'E'],
    ['a formula that shows nothing', [...TWO, row('<c r="D3" t="str"><f>""</f><v></v></c>')], {}, 'E'],
    ['a number that its format hides', [...TWO, row('<c r="D3" s="3"><v>1</v></c>')], { format: ';;;' }, 'E'],
  ])('beside %s, the columns begin at the first free place', async (_, rows, options, letter) => {
    const result = await checked(workbookOf(rows, options));
    expect(/r="([A-Z]+)\d"[^>]*><is><t[^>]*>caveat_outcome/.exec(partsOf(result)[SHEET])[1]).toBe(letter);
  });

  test('formatted empty cells take the results, and keep their format', async () => {
    const result = await checked(
      workbookOf([row('Claim'), row('Bats see.', '<c s="3"/>', '<c s="2"/>', '<c r="Z2" s="3"/>')]),
    );
    expect(partsOf(result)[SHEET]).toMatch(
      /<c r="B2" s="3" t="inlineStr">.*false.*<c s="2"\/><c r="D2".*<c r="Z2" s="3"\/>/,
    );
  });

  test('an earlier run’s columns are filled where they stand, but for a formula', async () => {
    const own = '<c t="str"><f>A3</f><v>Mine</v></c>';
    const rows = [
      row('Claim', 'caveat_outcome', 'caveat_url', 'Note'),
      row('Bats see.', 'true', 'old', 'Kept'),
      row('Owls see.', own),
    ];
    const result = await checked(workbookOf(rows));
    expect(cellsOf(await open(result)).map((cells) => cells.slice(1, 6))).toEqual([
      ['caveat_outcome', 'caveat_url', 'Note', 'caveat_reason', 'caveat_explanation'],
      ['false', '', 'Kept', '', 'No.'],
      ['Mine', '', '', '', 'No.'],
    ]);
  });

  test('a sheet that is full to its edge is refused', async () => {
    await expect(checked(workbookOf([...TWO, row(text('Last', ' r="XFC3"'))]))).rejects.toThrow('no room');
  });

  test('any workbook keeps every other byte, also when it is checked twice', () => {
    const contents = [
      '/>',
      ' s="3"></c >',
      ' s="3"><v>-0.256</v></c>',
      " t='s'><v>0</v></c>",
      ' t="b"><v>1</v></c>',
      '><f>1&gt;0</f><v>1.50</v></c>',
      ' s="1" t="inlineStr"><is><t><![CDATA[é <row> 😀]]>\r\n&#65;</t></is></c>',
    ];
    const cell = fc.record({ content: fc.constantFrom(...contents), hasAddress: fc.boolean() });
    const line = fc.record({
      gap: fc.nat(2),
      hasNumber: fc.boolean(),
      cells: fc.array(cell, { maxLength: 3 }),
    });
    const words = fc.array(fc.constantFrom('=A1', '<&', '$&', '_x0041_', '😀', '"'), {
      minLength: 1,
      maxLength: 4,
    });
    return fc.assert(
      fc.asyncProperty(
        fc.array(line, { maxLength: 6 }),
        fc.constantFrom('', 'x'),
        words,
        fc.uint8Array(),
        async (lines, prefix, pieces, picture) => {
          let number = 2;
          const rows = lines.map(({ gap, hasNumber, cells }) => {
            number += 1 + gap;
            const tag = `<row${hasNumber || gap ? ` r="${number}"` : ''}`;
            const xml = cells.map(
              ({ content, hasAddress }, at) =>
                `<c${hasAddress ? ` r="${columnLetters(at)}${number}"` : ''}${content}`,
            );
            return cells.length > 0 ? `${tag}>${xml.join('\n<!-- <c> -->')}</row>` : `${tag}/>`;
          });
          const bytes = workbookOf([row('Claim', 'B', 'C'), row('Bats see.'), ...rows], {
            prefix,
            strings: '<si><t>Owls see.</t></si>',
            after: '<controls><from><xdr:row>1</xdr:row></from></controls>',
            more: { 'xl/media/image1.png': picture },
          });
          const explanation = pieces.join('');
          const [once, table] = [await checked(bytes, explanation), await open(bytes)];
          expect(without(once, 3)).toEqual(without(bytes, 3));
          const [header, ...body] = cellsOf(await open(once));
          expect(header.slice(3)).toEqual(RESULT_COLUMNS);
          expect(body.map((cells) => [...cells.slice(0, 4), cells[3] === 'false' && cells[5]])).toEqual(
            table.entries.map(({ cells, claim }) => [
              ...cells,
              claim ? 'false' : 'abstain',
              claim ? explanation : false,
            ]),
          );
          expect(partsOf(await checked(await checked(bytes, 'Earlier.'), explanation))).toEqual(
            partsOf(once),
          );
        },
      ),
      { seed: 25, numRuns: 50 },
    );
  });
});

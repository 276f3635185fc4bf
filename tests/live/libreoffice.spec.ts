import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { scratchFile } from '../support/cli';
import { claimsIn, commented, contradicted, readBack } from '../support/commented';

const CASES = 'tests/cases/reading';
const STORY = `<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:dc="http://purl.org/dc/elements/1.1/" office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text"><office:body><office:text>
<text:p>The bridge <text:a xlink:href="https://example.org/bridge">opened in 1923</text:a> at last. It has <text:bookmark text:name="lanes"/>8 lanes today.<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body><text:p>Two of them were added in 1923.</text:p></text:note-body></text:note></text:p>
<text:p>Tolls have been paid since 1923.<office:annotation><dc:creator>Desk</dc:creator><text:p>https://example.org/tolls</text:p></office:annotation></text:p>
<table:table><table:table-column table:number-columns-repeated="3"/>${[
  ['Bridge', 'Builder', 'Opened'],
  ['North', 'Hale', '1923'],
]
  .map(
    (row) =>
      `<table:table-row>${row.map((cell) => `<table:table-cell><text:p>${cell}</text:p></table:table-cell>`).join('')}</table:table-row>`,
  )
  .join('')}</table:table>
<text:p><draw:frame text:anchor-type="as-char" svg:width="7cm"><draw:text-box><text:p>The last ferry sailed in 1923.</text:p></draw:text-box></draw:frame></text:p>
</office:text></office:body></office:document>`;
const MARKDOWN =
  '# The bridge\n\nIt [opened](https://example.org/bridge) in 1923.\n\n- Cars pay 4 pounds each.\n\n| Bridge | Opened |\n|-|-|\n| North | 1923 |\n| South | 1950 |';

/** Opens each file in LibreOffice, and saves it as DOCX. */
function savedAgain(files, ending = 'docx') {
  const folder = dirname(scratchFile('none'));
  const paths = files.map((_, at) => join(folder, `${at}.${ending}`));
  for (const [at, path] of paths.entries()) writeFileSync(path, files[at]);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  execFileSync('soffice', [
    profile,
    '--headless',
    '--convert-to',
    'docx',
    '--outdir',
    join(folder, 'out'),
    ...paths,
  ]);
  return files.map((_, at) => readFileSync(join(folder, 'out', `${at}.docx`)));
}

test('LibreOffice reads the comments, their anchors and the tracked changes', async () => {
  test.skip(Boolean(spawnSync('soffice', ['--version']).error), 'LibreOffice is not installed.');
  const cases = readdirSync(CASES)
    .filter((name) => name.endsWith('.docx'))
    .map((name) => readFileSync(join(CASES, name)));
  const originals = [...savedAgain([STORY], 'fodt'), ...cases];
  const corrected = (text) => text.replace(/\d+/, (figure) => Number(figure) + 9);
  const finding = ({ text }) => contradicted(corrected(text));
  const results = await Promise.all([
    ...originals.map((bytes) => commented(bytes, finding)),
    commented(Buffer.from(MARKDOWN), finding, 'draft.md'),
  ]);
  const saved = savedAgain([...results.map(({ bytes }) => bytes), ...originals]);

  for (const [at, { bytes, claims }] of results.entries()) {
    const [written, read] = [readBack(bytes), readBack(saved[at])];
    const sorted = ({ comments }) => comments.map(({ on, text }) => `${on}: ${text}`).sort();
    expect.soft(written.comments).toHaveLength(claims.length);
    expect.soft(sorted(read)).toEqual(sorted(written));
    expect.soft(read.deleted).toBe(written.deleted);
    expect.soft(read.inserted.map(({ text }) => text)).toEqual(written.inserted.map(({ text }) => text));
    const original = saved[results.length + at];
    if (original) expect.soft(read.rejected).toBe(readBack(original).rejected);
  }
  expect((await claimsIn(saved[0])).map(({ text, urls }) => [text, urls])).toEqual(
    results[0].claims.map(({ text, urls }) => [corrected(text), urls]),
  );
});

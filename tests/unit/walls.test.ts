import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

// A folder of lib imports only from the rows below its own, and only these public modules. `*` is any in that folder.
const ROWS = [
  { jobs: 'article-checks badge cards checks downloads handlers scopes selection-check tabs' },
  {
    page: 'article/extract article/markup card/run-card clipboard data-url highlight speech/read',
    sharing: 'costs csv for-editor history-file markdown own-verdicts settings-file share-link',
  },
  { messaging: '*' },
  { storage: '*' },
  {
    review:
      'agreement claims correction due-links finding highlight linked-pages misspellings names own-sources paper-note review standing with-comments wording',
    spreadsheet: '*',
    research: '* datasets/* embeddings/* fine-tuning/* metrics/* report/* runs/*',
  },
  { connect: 'batch blocked create-checker host-pattern origin-rule request-page rule-for' },
  {
    evidence:
      'catalog choose-passages cross-encoder crossref evidence-field file-index ranking sites sources typed-sites pages/*',
  },
  {
    models: '*',
    'on-device': 'adapter channel client download download-requests engine model-files runtime worker',
  },
  { wording: '*' },
  {
    check:
      'method schema interfaces options errors failure-codes claim context-answers state select-steps steer rule error-bound track-record prompts quoting request page-context picture site-lists budget resumable split upgrade usage article assess replies search signals signals/kinds signals/no-claim steps/resolve',
  },
  { documents: '* docx/annotate docx/new-docx drafts/* html/notes html/read-page html/tree tables/*' },
  {
    support:
      'bearing cover mentions names observe overlap policy reading-text schema spellings subject weigh',
  },
  { text: '* figures/*' },
  { locale: '*' },
];
// Views, wiring and the command stand above all of lib.
const ABOVE = {
  entrypoints: ['components', 'lib'],
  cli: ['components', 'lib'],
  components: ['lib'],
  lib: [],
};

const rowOf = (folder) => ROWS.findIndex((row) => folder in row);

function isAllowed(from, to) {
  const [[top, own], [otherTop, folder, ...path]] = [from.split('/'), to.split('/')];
  if (otherTop === 'package.json' || (top === otherTop && (top !== 'lib' || own === folder))) return true;
  if (top === 'lib' ? otherTop !== 'lib' || rowOf(folder) <= rowOf(own) : !ABOVE[top].includes(otherTop))
    return false;
  if (otherTop !== 'lib') return true;
  if (folder === 'jobs' && top !== 'entrypoints') return false;
  const named = ROWS[rowOf(folder)][folder].split(' ');
  return named.includes(path.join('/')) || named.includes([...path.slice(0, -1), '*'].join('/'));
}

test('every import keeps to the rows, and to the public modules', () => {
  const files = Object.keys(ABOVE).flatMap((top) =>
    readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`),
  );
  const imports = files
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      Array.from(
        readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'(@\/|(?=\.))([^']+)'/g),
        ([, root, path]) => [file, root ? path : posix.join(posix.dirname(file), path)],
      ),
    );
  expect(imports.length).toBeGreaterThan(1_000);
  expect(imports.filter(([from, to]) => !isAllowed(from, to))).toEqual([]);
  expect(isAllowed('lib/check/run.ts', 'lib/storage/keys')).toBe(false);
  expect(isAllowed('lib/review/review.ts', 'lib/check/run')).toBe(false);
});

test('the table and the diagram name every folder, and the table nothing else', () => {
  const entries = ROWS.flatMap(Object.entries);
  expect(entries.map(([folder]) => folder).sort()).toEqual(readdirSync('lib').sort());
  const diagram = /```mermaid(.*?)```/s.exec(readFileSync('docs/architecture.md', 'utf8'))[1];
  expect(entries.filter(([folder]) => !diagram.includes(folder))).toEqual([]);
  const paths = entries.flatMap(([folder, names]) =>
    names.split(' ').map((name) => `lib/${folder}/${name.replace('*', '')}`),
  );
  expect(paths.filter((path) => !existsSync(path) && !existsSync(`${path}.ts`))).toEqual([]);
});

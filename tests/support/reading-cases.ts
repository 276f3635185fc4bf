import { readFileSync } from 'node:fs';
import { readJsonLines } from './cli';
import { serve } from './server';

const FOLDER = 'tests/cases/reading';

/** Drafts as people save them. Each has what its claims must hold and come to, and what none may hold. */
export const READING_CASES = readJsonLines(`${FOLDER}/expected.jsonl`).map((row) => ({
  ...row,
  path: `${FOLDER}/${row.file}`,
}));

/** The drafts name this port, the PDF files among them. */
export function serveCitedPages() {
  const pages = JSON.parse(readFileSync(`${FOLDER}/site/pages.json`, 'utf8'));
  return serve(({ url }, response) => {
    const { status = 200, headers, body, file } = pages[url.pathname] ?? { status: 404 };
    response
      .writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers })
      .end(file ? readFileSync(`${FOLDER}/site/${file}`) : body);
  }, 48311);
}

/** `found` has each claim's `claim` and `finding`. */
export function expectReading(expect, { claims, absent = [] }, found) {
  for (const { claim, finding } of claims)
    expect(finding, claim).toContain(found.find((line) => line.claim.includes(claim))?.finding);
  expect(absent.filter((words) => found.some(({ claim }) => claim.includes(words)))).toEqual([]);
}

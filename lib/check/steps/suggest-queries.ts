import { inBothForms, listOf, TEXT } from '@/lib/check/forms';
import { passagesBlock } from '@/lib/check/passages-block';
import { statementBlock } from '@/lib/check/quoting';
import { answerTexts } from '@/lib/check/replies/text';
import { answerIn } from '@/lib/check/request';
import type { Run } from '@/lib/check/run';
import { passagesOf, searchesOf } from '@/lib/check/select-steps';

const LONGEST_QUERY = 120;
const MOST_QUERIES = 3;
const WITHIN_MS = 120_000;

const FIRST = `Write up to three search queries of two to six keywords, in its language, that would find the facts behind it. The last must look for what would show it to be false.`;
const AGAIN = `A search did not settle it. Write one more query of two to six keywords, in its language, for what is still missing.`;

/** An optional request, so a failure gives no query. */
async function askForQueries(
  run: Run,
  task: string,
  plain = ' Reply with one query a line and nothing else.',
): Promise<string[]> {
  const forms = inBothForms(task, {
    plain,
    json: ' Reply with JSON alone: {"queries": ["…"]}.',
    fields: { queries: listOf(TEXT) },
  });
  const request = await run.ask({ purpose: 'query', ...forms, signal: AbortSignal.timeout(WITHIN_MS) });
  const sent = searchesOf(run.steps).flatMap(({ queries }) => queries);
  const isQuery = (line: string): boolean =>
    line.length <= LONGEST_QUERY && /\p{L}{2}/u.test(line) && !/\||^\p{Script=Latin}+\.$|^none$/iu.test(line);
  // Quotation marks would make a search engine ask for the exact phrase.
  const lines = answerTexts(answerIn(request), 'queries').map((line) => line.replace(/["“”]/g, '').trim());
  return [...new Set(lines)].filter(
    (line) => isQuery(line) && line !== run.statement && !sent.includes(line),
  );
}

export async function suggestQueries(run: Run): Promise<string[]> {
  const queries = await askForQueries(run, `${statementBlock(run.statement)}\n\n${FIRST}`);
  // The last is the one for the other side.
  return queries.toSpliced(MOST_QUERIES - 1, Math.max(0, queries.length - MOST_QUERIES));
}

/** At most one, written after reading the passages. */
export async function suggestNextQuery(run: Run): Promise<string[]> {
  const passages = passagesOf(run.steps);
  const prompt = `${passagesBlock(passages)}${statementBlock(run.statement)}\n\n${AGAIN}`;
  return (
    await run.during('searching', () =>
      askForQueries(run, prompt, ' Reply with the query alone, or with "None".'),
    )
  ).slice(0, 1);
}

export async function suggestOtherSide(run: Run, against: 'true' | 'false'): Promise<string[]> {
  const task = `It was judged ${against}. Write up to two search queries of two to six keywords, in its language, that would find evidence that it is ${against === 'true' ? 'false' : 'true'}.`;
  return (await askForQueries(run, `${statementBlock(run.statement)}\n\n${task}`)).slice(0, 2);
}

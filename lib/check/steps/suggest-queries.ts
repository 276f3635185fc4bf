import { passagesBlock } from '@/lib/check/passages-block';
import { statementBlock } from '@/lib/check/quoting';
import { answerLines } from '@/lib/check/replies/text';
import { answerIn } from '@/lib/check/request';
import type { Run } from '@/lib/check/run';
import { passagesOf, searchesOf } from '@/lib/check/select-steps';

const LONGEST_QUERY = 120;
const MOST_QUERIES = 3;
const WITHIN_MS = 120_000;

const FIRST = `Write up to three search queries of two to six keywords, in its language, that would find the facts behind it. The last must look for what would show it to be false. Reply with one query a line and nothing else.`;
const AGAIN = `A search did not settle it. Write one more query of two to six keywords, in its language, for what is still missing. Reply with the query alone, or with "None".`;

/** An optional request, so a failure gives no query. */
async function askForQueries(run: Run, prompt: string): Promise<string[]> {
  const request = await run.ask({ purpose: 'query', prompt, signal: AbortSignal.timeout(WITHIN_MS) });
  const sent = searchesOf(run.steps).flatMap(({ queries }) => queries);
  const isQuery = (line: string): boolean =>
    line.length <= LONGEST_QUERY && /\p{L}{2}/u.test(line) && !/\||^\p{Script=Latin}+\.$|^none$/iu.test(line);
  // Quotation marks would make a search engine ask for the exact phrase.
  const lines = answerLines(answerIn(request)).map((line) => line.replace(/["“”]/g, '').trim());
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
  const prompt = `${statementBlock(run.statement)}\n${passages.length > 0 ? passagesBlock(passages) : ''}\n${AGAIN}`;
  return (await run.during('searching', () => askForQueries(run, prompt))).slice(0, 1);
}

export async function suggestOtherSide(run: Run, against: 'true' | 'false'): Promise<string[]> {
  const task = `It was judged ${against}. Write up to two search queries of two to six keywords, in its language, that would find evidence that it is ${against === 'true' ? 'false' : 'true'}. Reply with one query a line and nothing else.`;
  return (await askForQueries(run, `${statementBlock(run.statement)}\n\n${task}`)).slice(0, 2);
}

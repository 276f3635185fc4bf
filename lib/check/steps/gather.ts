import { budgetOf } from '@/lib/check/budget';
import type { Run } from '@/lib/check/run';
import { askSource } from '@/lib/check/search';
import { byRank, passagesOf } from '@/lib/check/select-steps';
import { setAsideBy } from '@/lib/check/steer';
import { today } from '@/lib/locale/today';
import type { Document } from '@/lib/support/schema';
import type { SearchResults } from './read-pages';
import { readPages } from './read-pages';
import { suggestQueries } from './suggest-queries';

/** The claim's language. Where that is not sure, the page's decides, and then the reader's. */
export async function claimLanguage({ statement, input, options }: Run): Promise<string> {
  const { sureLanguageOf } = await import('@/lib/text/words');
  const tags = [
    await sureLanguageOf(statement),
    input.page?.language,
    options.pageLanguage,
    options.readerLanguage,
  ];
  return tags.map((tag) => /^[a-z]{2,3}(?![a-z])/i.exec(tag ?? '')?.[0].toLowerCase()).find(Boolean) ?? 'en';
}

/** Asks every source for the claim, or for each of `queries`, and appends a step for each. One that fails ends nothing. */
export async function search(run: Run, queries?: string[]): Promise<SearchResults[]> {
  const language = await claimLanguage(run);
  const { sources } = await run.options.loadEvidenceTools();
  const { context, page } = run.input;
  const asked = queries?.map((text) => ({ text, isQuery: true })) ?? [
    {
      text: run.statement.replace(/[[\]]/g, ''),
      context: [context, page?.speaker, page?.title].filter(Boolean).join('. '),
    },
  ];
  const answers = asked.flatMap((query) =>
    sources
      .filter(({ writesQueries }) => !(queries && writesQueries))
      .map(async (source) => {
        const { documents, step } = await askSource(
          source,
          { ...query, language, signal: run.signal },
          run.options.sites,
        );
        run.append(step);
        return { source, documents };
      }),
  );
  return Promise.all(answers);
}

/** Searches for the claim at once, and for the language model's queries when it has written them. */
export function searchWidely(run: Run): Promise<SearchResults[]> {
  return run.during('searching', async () => {
    const { languageModel, modelQueries, loadEvidenceTools } = run.options;
    const inOwnWords = async (): Promise<SearchResults[]> =>
      languageModel &&
      modelQueries &&
      (await loadEvidenceTools()).sources.some(({ writesQueries }) => !writesQueries)
        ? search(run, await suggestQueries(run))
        : [];
    return (await Promise.all([search(run), inOwnWords()])).flat();
  });
}

/**
 * Reads the best pages that are still unread, and opens a round with the best of what was given and found. The words
 * of `queries` count in the ranking. Resolves with false if none of it is new. `only` takes the place of all earlier evidence.
 */
export async function choosePassages(
  run: Run,
  results: SearchResults[],
  queries: string[] = [],
  only?: Document[],
): Promise<boolean> {
  const { statement: claim, input, options, signal } = run;
  // Those that were cited come first, and so stay.
  const { cited } = run.provisional;
  const before = passagesOf(run.steps);
  const earlier = only
    ? []
    : [...new Set([...cited.flatMap((number) => before[number - 1] ?? []), ...byRank(before)])];
  const budget = budgetOf(options);
  const passages = await run.during(results.length > 0 ? 'searching' : null, async () => {
    const found = await readPages(run, results, await claimLanguage(run));
    for (const document of [...found, ...(only ?? [])]) run.documents.add(document);
    return (await options.loadEvidenceTools()).choosePassages({
      claim,
      budget: await budget,
      given: only ?? input.given,
      found,
      queries,
      earlier,
      setAside: setAsideBy(options.steers),
      pageUrl: options.pageUrl,
      signal,
    });
  });
  const isNew = passages.some(({ text }) => !earlier.some((known) => known.text === text));
  if (isNew)
    run.append({ type: 'passages', passages: passages.map((passage) => ({ readOn: today(), ...passage })) });
  return isNew;
}

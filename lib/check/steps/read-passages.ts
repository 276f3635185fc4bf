import { isForeign } from '@/lib/check/assess/by-entailment';
import { Readings } from '@/lib/check/assess/readings';
import type { EntailmentModel } from '@/lib/check/interfaces';
import type { Run } from '@/lib/check/run';
import type { Passage, Stance } from '@/lib/check/schema';
import type { Reader } from '@/lib/check/search/read-text';
import { passagesOf, steersOf, stepsOf } from '@/lib/check/select-steps';
import { readingText } from '@/lib/support/reading-text';

// A quote is one to three sentences.
const MOST_QUOTED = 3;

/** Whether nothing but a search ties a passage to the claim: the reader did not choose it, and the context does not name it. */
function isOnlyFound({ steps, input }: Run, { title, url }: Passage): boolean {
  if (stepsOf(steps, 'search').length === 0) return false;
  const isChosen =
    input.given.some((given) => given.url === url) ||
    steersOf(steps).some(
      (steer) => steer.action === 'search' || (steer.action === 'source' && steer.url === url),
    );
  const context = [input.context, ...Object.values(input.page ?? {})].join(' ');
  return !isChosen && !(title && context.includes(title));
}

async function readWith(run: Run, reader: Reader, model?: string): Promise<void> {
  const { onlyRetells, readText } = await import('@/lib/check/search/read-text');
  const { claimParts } = await import('@/lib/text/clauses');
  const { sentencesOf } = await import('@/lib/text/sentences');
  const { hedgeIn } = await import('@/lib/support/hedges');
  const { opensWithPronoun } = await import('@/lib/support/subject');
  // A search for "She won in 2009" finds whoever did.
  const isAboutAnybody = reader.language === 'en' && opensWithPronoun(run.statement);
  const passages = passagesOf(run.steps);
  const numbers = passages.flatMap(({ rating }, at) => (rating ? [] : [at + 1]));
  const textOf = (some: number[]): string =>
    readingText(some.map((number) => passages[number - 1] as Passage));
  const readings = (): Readings => new Readings(run.steps, run.options.rule.entailment);
  async function read(some: number[], part?: string): Promise<void> {
    if (readings().find(some, part)) return;
    const finding = await readText(textOf(some), part ?? run.statement, reader);
    if (isAboutAnybody && some.some((number) => isOnlyFound(run, passages[number - 1] as Passage)))
      finding.cautions = [...new Set([...finding.cautions, 'other-subject' as const])];
    run.append({ type: 'reading', numbers: some, part, model, ...finding });
  }
  /** Replaces a reading by one that says so, if its text is hearsay. */
  async function isRetold(some: number[]): Promise<boolean> {
    const reading = readings().find(some);
    if (!reading || !(await onlyRetells(textOf(some), run.statement, reader))) return false;
    run.append({ ...reading, cautions: [...reading.cautions, 'retold'] });
    return true;
  }
  const best = (stance: Stance): number[] | undefined => readings().alone(stance)[0]?.numbers;

  // 1. Read each passage alone.
  for (const number of numbers) await read([number]);
  for (let quote = best('supports'); quote && (await isRetold(quote)); ) quote = best('supports');

  // 2. Read the best together. They confirm a passage that decides alone, or else may bear the claim out jointly.
  const decider = best('supports') ?? best('contradicts');
  const usable = numbers.filter(
    (number) =>
      !readings()
        .find([number])
        ?.cautions.some((caution) => caution !== 'other-subject' && caution !== 'other-time'),
  );
  const sentences = (some: number[]): number =>
    some.flatMap((number) => sentencesOf(passages[number - 1]?.text ?? '')).length;
  const together = decider
    ? [...new Set([...decider, ...usable])].slice(0, MOST_QUOTED).sort((a, b) => a - b)
    : usable.filter((_, at) => sentences(usable.slice(0, at + 1)) <= MOST_QUOTED);
  if (together.length > 1) await read(together);
  if (!decider && together.length > 1 && readings().decision()) await isRetold(together);

  // 3. Read each part of the claim: against the quote if there is one, and otherwise against the best passages.
  const quote = readings().decision()?.reading.numbers;
  if (reader.language !== 'en' || (!quote && decider)) return;
  for (const part of claimParts(run.statement)) {
    for (const some of quote ? [quote] : usable.slice(0, 2).map((number) => [number])) await read(some, part);
  }

  // 4. Note a hedge that the support depends on.
  const { stance, reading } = readings().decision() ?? {};
  const hedge =
    stance === 'supports' && reading && (await hedgeIn(textOf(reading.numbers), run.statement, reader));
  if (hedge) run.append({ ...reading, hedge });
}

/** A short claim may not show its language. Then that of its best passage serves. */
async function languageToRead({ steps, statement }: Run): Promise<string> {
  const { sureLanguageOf } = await import('@/lib/text/words');
  return (
    (await sureLanguageOf(statement)) ?? (await sureLanguageOf(passagesOf(steps)[0]?.text ?? '')) ?? 'en'
  );
}

/** Has the entailment model read as much as a verdict needs. `Readings` says what that comes to. */
export async function readPassages(run: Run): Promise<void> {
  const { entailmentModel, multilingualModel } = run.options;
  if (isForeign(run.steps) && !multilingualModel) return;
  const language = multilingualModel ? await languageToRead(run) : 'en';
  const model = (language === 'en' ? entailmentModel : multilingualModel) as EntailmentModel;
  await run.during('reading', () =>
    readWith(
      run,
      { language, read: (text, claim) => model.read(text, claim, run.signal) },
      language === 'en' ? undefined : model.id,
    ),
  );
}

import { answersIn, citedSides } from '@/lib/check/assess/answers';
import { isForeign } from '@/lib/check/assess/by-entailment';
import type { EntailmentModel } from '@/lib/check/interfaces';
import type { Run } from '@/lib/check/run';
import { passagesOf, steersOf, stepsOf } from '@/lib/check/select-steps';
import type { Claim } from '@/lib/support/observe';
import type { Observation, Passage, Stance } from '@/lib/support/schema';
import { claimLanguage } from './gather';

/** Whether nothing but a search ties a passage to the claim: the reader did not choose it, and the context does not name it. */
function isOnlyFound({ steps, input }: Run, { title, url }: Passage): boolean {
  if (stepsOf(steps, 'search').length === 0) return false;
  const isChosen =
    input.given.some((given) => given.url === url) ||
    steersOf(steps).some((steer) => steer.action === 'search' || ('url' in steer && steer.url === url));
  const context = [input.context, ...Object.values(input.page ?? {})].join(' ');
  return !isChosen && !(title && context.includes(title));
}

async function observeWith(
  run: Run,
  claim: Claim,
  model?: EntailmentModel,
  cited?: Map<number, Stance>,
): Promise<Observation[]> {
  // The tagger is slow to start.
  const { observe } = await import('@/lib/support/observe');
  const passages = passagesOf(run.steps);
  const texts = [...run.input.given, ...run.documents, ...passages].map(({ text }) => text);
  const onlyFound = passages.flatMap((passage, at) => (isOnlyFound(run, passage) ? at + 1 : []));
  return observe(
    claim,
    { passages, whole: texts.join('\n\n'), cited, onlyFound },
    model && { language: claim.language, read: (text, wording) => model.read(text, wording, run.signal) },
  );
}

/** Observes the passages that were cited for the claim, or for `correction`. */
export async function observeCited(
  run: Run,
  cited: Map<number, Stance>,
  correction?: Pick<Claim, 'text' | 'added'>,
): Promise<Observation[]> {
  const language = await claimLanguage(run);
  const model = await (await run.options.loadEvidenceTools()).citationModel(language);
  const claim = { language, ...(correction ?? { text: run.statement, quotations: run.options.quotations }) };
  // If the verifier fails, what code finds still counts.
  return observeWith(run, claim, model, cited).catch(() => observeWith(run, claim, undefined, cited));
}

export async function observeCitations(run: Run): Promise<void> {
  if (passagesOf(run.steps).length === 0) return;
  const { citations, score } = answersIn(run.steps);
  const observations = await run.during('reading', () => observeCited(run, citedSides(citations, score)));
  run.append({ type: 'observations', observations });
}

/** A short claim may not show its language. Then that of its best passage serves. */
async function languageToRead({ steps, statement }: Run): Promise<string> {
  const { sureLanguageOf } = await import('@/lib/text/words');
  return (
    (await sureLanguageOf(statement)) ?? (await sureLanguageOf(passagesOf(steps)[0]?.text ?? '')) ?? 'en'
  );
}

/** Has the verifier read the passages, where there is no language model. */
export async function observeOnDevice(run: Run): Promise<void> {
  const { entailmentModel, multilingualModel, quotations } = run.options;
  if (isForeign(run.steps) && !multilingualModel) return;
  const language = multilingualModel ? await languageToRead(run) : 'en';
  const model = language === 'en' ? entailmentModel : multilingualModel;
  const observations = await run.during('reading', () =>
    observeWith(run, { text: run.statement, language, quotations }, model),
  );
  run.append({ type: 'observations', observations, ...(language !== 'en' && { model: model?.id }) });
}

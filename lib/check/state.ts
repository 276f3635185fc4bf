import { assess } from './assess/assess';
import type { CheckOptions } from './options';
import { DEFAULT_RULE } from './rule';
import type { Check, CheckInput, Failure, Step } from './schema';

/** A claim with whatever else the reader gave. */
export type Claim = Pick<CheckInput, 'claim'> & Partial<CheckInput>;

export function toInput({
  claim,
  context,
  page = null,
  checkedAs = null,
  image = null,
  given = [],
  search = false,
}: Claim): CheckInput {
  return { claim, context: context?.trim() || null, page, checkedAs, image, given, search };
}

export function newCheck(input: CheckInput, options?: Pick<CheckOptions, 'languageModel' | 'rule'>): Check {
  const judge = options && !options.languageModel ? 'entailment' : 'prompts';
  return { input, steps: [], assessment: assess(input, [], judge, options?.rule ?? DEFAULT_RULE) };
}

/** Appends the end. Requests that were still under way become steps, with what had arrived. */
export function endCheck({ input, steps, assessment, progress }: Check, failure: Failure | null): Check {
  const unfinished = (progress?.requests ?? []).map(
    ({ begun: _, ...request }): Step => ({
      type: 'request',
      ...request,
      refused: false,
      usage: null,
      failure,
    }),
  );
  const all: Step[] = [...steps, ...unfinished, { type: 'end', failure }];
  return {
    input,
    steps: all,
    assessment: assess(input, all, assessment.judge, assessment.rule ?? DEFAULT_RULE),
  };
}

/** `holder` with `check` in the place of its own. */
export function withCheck<Holder extends Check>({ progress: _, ...holder }: Holder, check: Check): Holder {
  const { input, steps, assessment, progress } = check;
  return { ...holder, input, steps, assessment, ...(progress && { progress }) } as Holder;
}

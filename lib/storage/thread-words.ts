import { answersOf } from '@/lib/check/context-answers';
import type { StepOf } from '@/lib/check/schema';
import { steersOf, stepsOf } from '@/lib/check/select-steps';
import type { Steer } from '@/lib/check/steer';
import { bracketsIn } from '@/lib/text/brackets';
import type { CheckRecord } from './check-record';

export interface Question {
  question: string;
  /** Null if it was stopped, or never reached the model. */
  answer: StepOf<'answer'> | null;
}

/** Something that the reader typed for a check. */
export interface Words {
  kind: 'evidence' | 'answer' | 'wording' | 'search' | 'source';
  text: string;
}

/** What the checks of a thread hold of the reader's words, each once. A card gets this, so it has no note or own verdict. */
export interface ThreadWords {
  questions: Question[];
  /** Those that the current check does not use. */
  unused: Words[];
}

/** All that the reader asked of a check, even if it failed before it came to that. */
export const steersFor = ({ before, steps }: CheckRecord): Steer[] => before?.steers ?? steersOf(steps);

/** What the reader did to a check holds for the next. Their questions are not asked again. */
export const lastingSteers = (record: CheckRecord): Steer[] =>
  steersFor(record).filter(({ action }) => action !== 'ask');

/** The wording to check again. In a version 1 record, one with context behind it may be a model's rewrite. */
export function wordingOf({ input, assessment }: CheckRecord): string | null {
  const wording = assessment.checkedAs ?? input.checkedAs;
  const rewritten =
    wording && !assessment.rule && (input.context || input.page) && !bracketsIn(input.claim, wording);
  return rewritten ? null : wording;
}

export const isAnswered = ({ answer }: Question): boolean => Boolean(answer?.text && !answer.failure);

export function questionsIn(record: CheckRecord): Question[] {
  const answers = stepsOf(record.steps, 'answer');
  return [
    ...steersFor(record).flatMap((steer) =>
      steer.action === 'ask' ? { question: steer.question, answer: null } : [],
    ),
    ...answers.map((answer) => ({ question: answer.question, answer })),
  ];
}

/** Each question once, where it was first asked, with its last answer. No failure displaces an answer. */
export function eachOnce(questions: Question[]): Question[] {
  const worth = (one?: Question): number => (one?.answer ? 1 + Number(isAnswered(one)) : 0);
  const best = new Map<string, Question>();
  for (const one of questions) if (worth(one) >= worth(best.get(one.question))) best.set(one.question, one);
  return [...best.values()];
}

function wordsIn(record: CheckRecord, modelBrackets: Set<string>): Words[] {
  const { claim, given, context } = record.input;
  const wording = wordingOf(record) ?? claim;
  const isOwn = bracketsIn(claim, wording)?.some(({ text }) => !modelBrackets.has(text)) ?? true;
  return [
    ...(isOwn ? [{ kind: 'wording', text: wording } as const] : []),
    ...answersOf(context).map((text): Words => ({ kind: 'answer', text })),
    ...given.map(({ text }): Words => ({ kind: 'evidence', text })),
    ...steersFor(record).flatMap((steer): Words[] => {
      if (steer.action === 'search') return [{ kind: 'search', text: steer.query }];
      return steer.action === 'source' ? [{ kind: 'source', text: steer.url }] : [];
    }),
  ];
}

/** `thread` is oldest first, with the checks that were undone. */
export function threadWords(thread: CheckRecord[], current: CheckRecord): ThreadWords {
  const checks = [...thread, current];
  const modelBrackets = new Set(
    checks.flatMap(({ input, steps }) =>
      stepsOf(steps, 'context').flatMap(({ checkedAs }) =>
        (bracketsIn(input.claim, checkedAs ?? '') ?? []).map(({ text }) => text),
      ),
    ),
  );
  const keyOf = ({ kind, text }: Words): string => `${kind} ${text}`;
  const unused = new Map(
    thread.flatMap((record) => wordsIn(record, modelBrackets)).map((words) => [keyOf(words), words]),
  );
  for (const words of wordsIn(current, modelBrackets)) unused.delete(keyOf(words));
  return { questions: eachOnce(checks.flatMap(questionsIn)), unused: [...unused.values()] };
}

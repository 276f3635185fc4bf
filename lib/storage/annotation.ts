import * as z from 'zod/mini';
import type { Quote } from '@/lib/check/schema';
import { msg } from '@/lib/locale/translate';
import type { Stance } from '@/lib/support/schema';
import type { CheckRecord } from './check-record';

/** Each is also a label that a dataset may carry. */
export const OWN_VERDICTS = {
  true: msg('True'),
  'mostly-true': msg('Mostly true'),
  'half-true': msg('Half true'),
  'mostly-false': msg('Mostly false'),
  false: msg('False'),
  'not-enough-evidence': msg('Unproven'),
};
export type OwnVerdict = keyof typeof OWN_VERDICTS;

const ownVerdict = z.enum(Object.keys(OWN_VERDICTS) as OwnVerdict[]);
const time = z.number().check(z.gte(0), z.lte(8.64e15));

export const annotationSchema = z.looseObject({
  note: z.string(),
  verdict: z.nullable(ownVerdict),
  /** The addresses of the sources that the user stands by, once they have chosen. */
  accepted: z.optional(z.array(z.string())),
  /** When the verdict was given or withdrawn, or 0 if never. */
  verdictAt: z.optional(time),
  /** Other verdicts that the thread's checks had, when each check had its own. */
  earlierVerdicts: z.optional(z.array(ownVerdict)),
  /** When each editing page last changed it. An import tells by this whether it is merely older. */
  edits: z.optional(z.record(z.string(), time)),
  updatedAt: time,
});

/** The user's own word on a thread. It is stored apart, so that no card and no model is ever given it. */
export type Annotation = z.infer<typeof annotationSchema>;

export const NO_ANNOTATION: Annotation = { note: '', verdict: null, edits: {}, updatedAt: 0 };

export const hasOwnWord = (annotation?: Annotation | null): boolean =>
  Boolean(annotation?.note || annotation?.verdict);

export interface KeptCheck {
  record: CheckRecord;
  annotation: Annotation | null;
}

const SIDES: Partial<Record<OwnVerdict, Stance>> = {
  true: 'supports',
  'mostly-true': 'supports',
  'mostly-false': 'contradicts',
  false: 'contradicts',
};

/** Those that the user chose, or else those that the model cited for a verdict that the user shares. */
export function acceptedSources({ record: { assessment }, annotation }: KeptCheck): string[] {
  const side = annotation?.verdict && SIDES[annotation.verdict];
  const agrees = side && side === SIDES[assessment.outcome as OwnVerdict];
  const isAccepted = ({ url, stance, fault }: Quote): boolean =>
    annotation?.accepted?.includes(url ?? '') ?? Boolean(agrees && !fault && (stance ?? side) === side);
  return [...new Set(assessment.quotes.flatMap((quote) => (isAccepted(quote) && quote.url) || []))];
}

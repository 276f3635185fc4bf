import type { Gate } from './gate-reply';
import type { CheckResult } from './result';
import type { Gap, MediaKind } from './signals';
import type { AbstainReason } from './verdict';

const ABSTENTIONS: Record<AbstainReason, { title: string; reason: string }> = {
  'no-claim': {
    title: 'Nothing to check',
    reason: 'This does not state a fact. Try a full sentence that could be true or false.',
  },
  'needs-context': {
    title: 'Needs context',
    reason: 'The claim leans on something that it does not spell out. Add who, where or when.',
  },
  uncertain: {
    title: 'Cannot tell',
    reason: 'The model doesn’t know enough to judge this. Look for a primary source.',
  },
  mixed: {
    title: 'Mixed or unclear',
    reason: 'The model’s rating is too close to call. Try checking one part at a time.',
  },
  conflict: {
    title: 'Cannot tell',
    reason: 'The model’s two answers disagree, so neither can be trusted. Look for a primary source.',
  },
  'no-answer': {
    title: 'Cannot tell',
    reason: 'The model declined, or gave no readable rating. Check again, or try another model.',
  },
};

export const GAP_QUESTIONS: Record<Gap, string> = {
  speaker: 'who said it?',
  subject: 'who or what is meant?',
  place: 'where?',
  date: 'when?',
  claim: 'what is being claimed?',
};

export const MEMORY_NOTE = 'Based on the model’s memory. No sources were consulted.';

export function headline({ outcome, abstainReason, error }: CheckResult): string {
  if (outcome === 'true') return 'Likely true';
  if (outcome === 'false') return 'Likely false';
  if (abstainReason) return ABSTENTIONS[abstainReason].title;
  if (error?.kind === 'cancelled') return 'Cancelled';
  if (error?.kind === 'interrupted') return 'Interrupted';
  if (error?.kind === 'not-configured') return 'Set-up needed';
  return error ? 'Check failed' : 'Checking…';
}

/** Why there is no verdict, and what to do next. */
export function reasonText({ abstainReason, error }: CheckResult): string | null {
  return abstainReason ? ABSTENTIONS[abstainReason].reason : (error?.message ?? null);
}

/** An abstention shows no score, which would read as a verdict. */
export function shownScore({ outcome, score }: CheckResult): number | null {
  return outcome === 'true' || outcome === 'false' ? score : null;
}

export function earlyReading(gate: Gate): string {
  return `Early reading: ${gate === 0.5 ? 'unsure' : String(gate === 1)}`;
}

const MEDIA_NOUNS: Record<MediaKind, string> = { image: 'an image', video: 'a video', audio: 'a recording' };

export function mediaWarning({ signals }: CheckResult): string | null {
  if (signals.media.length === 0) return null;
  const mentioned = signals.media.map((kind) => MEDIA_NOUNS[kind]).join(' and ');
  return `This claim mentions ${mentioned}, which the model has not seen.`;
}

/** Stands beside a verdict: the paper's gate answered a third of the claims that lack context. */
export function contextWarning(result: CheckResult): string | null {
  const [gap] = result.signals.missing;
  if (!gap || shownScore(result) === null) return null;
  return `Needs context: ${GAP_QUESTIONS[gap]} The model may have guessed.`;
}

/** The check as plain text, for the clipboard and the terminal. */
export function summary(result: CheckResult, model: string): string {
  const score = shownScore(result);
  return [
    `“${result.claim}”`,
    score === null ? headline(result) : `${headline(result)} (score ${score}/100)`,
    reasonText(result),
    contextWarning(result),
    mediaWarning(result),
    result.explanation,
    result.outcome !== 'error' && `${MEMORY_NOTE} Checked by Caveat with ${model}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

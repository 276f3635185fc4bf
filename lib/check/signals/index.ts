import type { StepOf } from '@/lib/check/schema';
import { fold, LANGUAGES, type Language } from '@/lib/text/fold';
import { languageOf } from '@/lib/text/language';
import { sureLanguageOf } from '@/lib/text/words';
import { findGaps } from './gaps';
import type { Gap, MediaKind } from './kinds';
import { findMedia } from './media';
import { isOpinion, statesNothing } from './no-claim';

/** What can be told about a claim at once, with no model. */
export interface Signals {
  media: MediaKind[];
  missing: Gap[];
  opinion: boolean;
  /** Looks Impossible in the paper's sense (Definition 3), unseen media included. */
  impossible: boolean;
}

export async function readSignals(claim: string): Promise<Signals> {
  const text = fold(claim);
  const language = (await languageOf(claim, LANGUAGES)) as Language;
  const media = findMedia(text, language);
  const opinion = isOpinion(text, language);
  const missing: Gap[] = opinion || statesNothing(text) ? ['claim'] : findGaps(text, language);
  return { media, missing, opinion, impossible: media.length > 0 || missing.length > 0 };
}

/** Resolving a claim can fill a gap, but the picture that the original points at is still unseen. */
export async function signalsStep(claim: string, statement: string): Promise<StepOf<'signals'>> {
  const signals = await readSignals(
    statement === claim ? claim : statement.replace(/\S+ \[([^[\]]+)\]/g, '$1'),
  );
  const media =
    statement === claim
      ? signals.media
      : [...new Set([...(await readSignals(claim)).media, ...signals.media])];
  const impossible = signals.impossible || media.length > 0;
  return {
    type: 'signals',
    language: (await sureLanguageOf(statement)) ?? 'en',
    ...signals,
    media,
    impossible,
  };
}

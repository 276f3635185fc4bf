import { findGaps, type Gap } from './gaps';
import { findMedia, type MediaKind } from './media';
import { isOpinion, statesNothing } from './no-claim';
import { fold, guessLanguage } from './text';

export type { Gap, MediaKind };

/** What can be told about a claim at once, with no model. */
export interface Signals {
  media: MediaKind[];
  missing: Gap[];
  opinion: boolean;
  /** Looks Impossible in the paper's sense (Definition 3), unseen media included. */
  impossible: boolean;
}

export function readSignals(claim: string): Signals {
  const text = fold(claim);
  const language = guessLanguage(text);
  const media = findMedia(text, language);
  const opinion = isOpinion(text, language);
  const missing: Gap[] = opinion || statesNothing(text) ? ['claim'] : findGaps(text, language);
  return { media, missing, opinion, impossible: media.length > 0 || missing.length > 0 };
}

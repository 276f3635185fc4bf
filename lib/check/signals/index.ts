import { findGaps, type Gap } from './gaps';
import { findMedia, type MediaKind } from './media';
import { fold, guessLanguage } from './text';

export type { Gap, MediaKind };

/** What can be told about a claim at once, with no model. */
export interface Signals {
  media: MediaKind[];
  missing: Gap[];
  /** Looks Impossible in the paper's sense (Definition 3), unseen media included. */
  impossible: boolean;
}

export function readSignals(claim: string): Signals {
  const text = fold(claim);
  const language = guessLanguage(text);
  const media = findMedia(text, language);
  const missing = findGaps(text, language);
  return { media, missing, impossible: media.length > 0 || missing.length > 0 };
}

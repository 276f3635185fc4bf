import { cleanClaim } from '@/lib/check/claim';
import type { SelectionReading } from '@/lib/messaging/protocol';
import { canonicalUrl } from './canonical';
import { findSelection } from './selection';
import { unstampedText } from './unstamped';
import { visibleText } from './visible-text';

export interface Highlight {
  /** The claim, ready to check. */
  reading: SelectionReading;
  /** The forms in which the browser's menu may report the same selection. */
  unedited: string[];
  /** The tag that the page declares for these words. */
  language?: string;
  canonical?: string;
}

export function readHighlight(): Highlight {
  const { reading, range } = findSelection();
  if (!('text' in reading)) return { reading, unedited: [] };
  // Whoever highlights only struck-out words or a time stamp means them. So too the clear text that is laid over a scanned page.
  const seen = range && (unstampedText(range) || visibleText(range, { keepStruck: true }));
  return {
    reading: { text: seen || cleanClaim(reading.text) },
    unedited: range ? [reading.text, range.toString()] : [reading.text],
    canonical: canonicalUrl(),
    language:
      (
        range?.startContainer.parentElement?.closest('[lang]')?.getAttribute('lang') ??
        document.documentElement.lang
      ).slice(0, 20) || undefined,
  };
}

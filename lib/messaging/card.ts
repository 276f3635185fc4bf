import type { PageContext } from '@/lib/check/page-context';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { ArticleState } from './article';
import type { Area } from './page-requests';

// The card's frame and the script in its page speak over a port, which the page never sees.

export type MarkLook = 'true' | 'false' | 'abstain' | 'unchecked' | 'current';

/** The current check, its parts or its article, and nothing else. */
export interface CardState {
  records: CheckRecord[];
  article: ArticleState | null;
  /** Counts the times that the card was opened. */
  opening: number;
  hasSelection: boolean;
  /** The article's quotes that are no longer in the page. */
  lost: string[];
  /** The mark that the reader last clicked. `count` tells one click from the next. */
  clicked: { quote: string; count: number } | null;
}

export interface PictureOnPage {
  isVideo: boolean;
  description: string;
  /** A data URL, or the picture's own address where the page may not read its pixels. */
  thumbnail: string;
  searches: [name: string, url: string][];
}

export interface FrameSide {
  show(state: CardState): void;
}

export interface PageSide {
  /** Passes a request on to the background, which takes none from the frame itself. */
  relay(message: unknown): Promise<unknown>;
  resize(height: number): void;
  close(): void;
  pageContext(): PageContext;
  pictures(): { pictures: PictureOnPage[]; sure: boolean };
  /** Hides the card, and scrolls to one of `pictures`. */
  revealPicture(index: number): Promise<Area>;
  unhide(): void;
  drawMarks(looks: [quote: string, look: MarkLook][]): void;
  revealMark(quote: string): void;
}

import type { PageContext } from '@/lib/check/page-context';
import type { DraftClaim } from '@/lib/review/claims';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { ArticleState } from './article';
import type { Area } from './page-requests';
import type { SourcesState } from './sources';

// The card's frame and the script in its page speak over a port, which the page never sees.

export type MarkLook = 'true' | 'false' | 'abstain' | 'unchecked' | 'current';

/** The current check, its parts or its article, and nothing else. */
export interface CardState {
  records: CheckRecord[];
  article: ArticleState | null;
  /** Set once the highlight is found to cite sources. */
  sources: SourcesState | null;
  /** Counts the times that the card was opened. */
  opening: number;
  hasSelection: boolean;
  /** The marks whose words are no longer in the page. */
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
  /** The frame can load the reader of drafts when it is needed, which the page's script cannot. */
  claimsOf(html: string, address: string): Promise<DraftClaim[]>;
}

export interface PageSide {
  /** Passes a request on to the background, which takes none from the frame itself. */
  relay(message: unknown): Promise<unknown>;
  resize(height: number): void;
  close(): void;
  pageContext(): PageContext;
  /** `claim` tells which of an article's claims is meant. */
  pictures(claim: string): { pictures: PictureOnPage[]; sure: boolean };
  /** Shows one of `pictures` whole, over the page and the card. */
  stagePicture(index: number): Promise<Area>;
  clearStage(): void;
  drawMarks(looks: [quote: string, look: MarkLook][]): void;
  revealMark(quote: string): void;
  /** Seeks the recording that was read. False if the page no longer has it. */
  showMoment(seconds: number): boolean;
  checkSources(keys: string[]): Promise<void>;
  stopSources(): void;
  showSources(shown: boolean): void;
}

/** What the background asks a card: whether its highlight cites sources, and the context of an article's claim. */
export type CardQuestion = { type: 'cites' } | { type: 'context'; quote: string };

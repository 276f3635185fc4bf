import type { Remote } from 'comlink';
import { pause } from '@/lib/locale/timing';
import type { CardState, FrameSide, PageSide } from '@/lib/messaging/card';
import type { DraftClaim } from '@/lib/review/claims';
import { follow } from './follow';
import { isBlank, linkFrame } from './frame-link';
import { PictureStage } from './picture-stage';
import css from './shell.css?inline';

const TAG = 'caveat-card';
const LONGEST_LOAD_MS = 15_000;
const LONGEST_ANSWER_MS = 3_000;
// Loading the frame takes far longer than showing it, so a closed card waits, empty, for the next check.
const REMOVED_AFTER_MS = 5 * 60_000;

export function removeStaleCards(): void {
  for (const card of document.querySelectorAll(TAG)) card.remove();
}

/** The empty shell that the page gets: on top of it, beside the selection, and holding the card's frame. */
export class CardHost {
  readonly stage = new PictureStage();
  private readonly element = document.createElement(TAG);
  private readonly panel = document.createElement('div');
  private readonly frame = Object.assign(document.createElement('iframe'), {
    title: 'Caveat',
    allow: 'clipboard-write *',
  });
  private linking: Promise<boolean> | null = null;
  private view: Remote<FrameSide> | null = null;
  private opened = new AbortController();
  private focusedBefore: Element | null = null;

  constructor(
    private readonly page: PageSide,
    private readonly state: () => CardState,
  ) {
    this.panel.append(this.frame);
    this.element
      .attachShadow({ mode: 'open' })
      .append(
        Object.assign(document.createElement('style'), { textContent: css }),
        this.panel,
        this.stage.element,
      );
    this.element.popover = 'manual';
    // Moving a frame empties it, whoever moves it.
    this.frame.addEventListener('load', () => isBlank(this.frame) && this.view && this.unlink());
  }

  /** Resolves with false if the page blocks the frame. An article's card stands in a corner while the reader reads on. */
  async open(words: () => DOMRect | null, isHighlight: boolean): Promise<boolean> {
    // A sandboxed page passes its sandbox on, and an isolated one refuses the frame.
    if (origin === 'null' && location.protocol !== 'file:') return false;
    if (crossOriginIsolated) return false;
    this.opened.abort();
    this.opened = new AbortController();
    const { signal } = this.opened;
    if (document.activeElement !== this.element) this.focusedBefore = document.activeElement;

    // Outside a modal dialog everything is inert, even in the top layer.
    const modal =
      document.activeElement?.closest(':modal') ?? [...document.querySelectorAll('dialog:modal')].at(-1);
    const container = modal?.matches('video, iframe, img, canvas') ? null : modal;
    const linked = this.attachTo(container ?? document.documentElement);
    container?.addEventListener('close', () => this.attachTo(document.documentElement), { signal });
    if (isHighlight)
      window.addEventListener('keydown', (event) => this.onKey(event), { capture: true, signal });
    signal.addEventListener('abort', follow(this.element, words, !isHighlight));

    const shown = await linked;
    if (shown && !signal.aborted) this.frame.focus({ preventScroll: true });
    return shown || signal.aborted;
  }

  update(): void {
    this.view?.show(this.state());
  }

  resize(height: number): void {
    this.panel.style.setProperty('--height', `${Math.ceil(height)}px`);
  }

  async claimsOf(html: string, address: string): Promise<DraftClaim[]> {
    return (await this.view?.claimsOf(html, address)) ?? [];
  }

  close(): void {
    const hadFocus = document.activeElement === this.element;
    this.opened.abort();
    if (this.element.isConnected) this.element.togglePopover(false);
    const { signal } = this.opened;
    pause(REMOVED_AFTER_MS).then(() => this.opened.signal === signal && this.remove());
    if (!hadFocus) return;
    // A hidden frame would keep the keyboard.
    window.focus();
    (this.focusedBefore as HTMLElement | null)?.focus?.({ preventScroll: true });
  }

  private remove(): void {
    this.element.remove();
    this.panel.style.removeProperty('--height');
    this.unlink();
  }

  private unlink(): void {
    [this.linking, this.view] = [null, null];
  }

  private attachTo(parent: Element): Promise<boolean> {
    if (this.element.parentNode === parent) {
      this.element.togglePopover(false);
    } else {
      parent.append(this.element);
      this.unlink();
    }
    this.element.showPopover();
    this.linking ??= this.link();
    return this.linking;
  }

  private async link(): Promise<boolean> {
    const link = await Promise.race([linkFrame(this.frame, this.page), pause(LONGEST_LOAD_MS)]);
    if (!link) return false;
    this.view = link.view;
    return Promise.race([
      link.view.show(this.state()).then(() => true),
      pause(LONGEST_ANSWER_MS).then(() => false),
    ]);
  }

  private onKey(event: KeyboardEvent): void {
    if (
      !this.element.matches(':popover-open') ||
      !event.isTrusted ||
      event.key !== 'Escape' ||
      event.isComposing
    )
      return;
    event.preventDefault();
    this.page.close();
  }
}

import { browser } from 'wxt/browser';
import type { CardQuestion, CardState, PageSide } from '@/lib/messaging/card';
import type { CardCommand, CardReply } from '@/lib/messaging/protocol';
import { gatherContext } from '../context';
import { type Picture, picturesFor } from '../picture';
import { findSelection } from '../selection';
import { citedIn } from '../sources/cited';
import { CardHost, removeStaleCards } from './card-host';
import { createCardStore, EMPTY, replace, watchWorker } from './card-store';
import { offerOf } from './picture-offer';
import { SourcesLink } from './sources-link';
import { Subject } from './subject';

/** The card's side in the page. It holds the state, out of the page's reach, and does for the frame what needs the page. */
export function runCard(): void {
  removeStaleCards();
  const store = createCardStore();
  const subject = new Subject(store);
  const sources = new SourcesLink(store);
  let pictures: Picture[] = [];
  let cites = Promise.resolve(false);

  function contextOf(quote?: string): ReturnType<typeof gatherContext> {
    const selection = subject.selection(quote);
    return selection ? gatherContext(selection) : {};
  }
  const page: PageSide = {
    relay: (message) => browser.runtime.sendMessage(message),
    resize: (height) => host.resize(height),
    close() {
      host.close();
      store.setState(EMPTY);
    },
    pageContext: () => contextOf(),
    pictures(claim) {
      const selection = subject.selection(claim);
      const choice = selection ? picturesFor(selection) : { pictures: [], sure: false };
      pictures = choice.pictures;
      return { ...choice, pictures: pictures.map(offerOf) };
    },
    stagePicture: (index) => host.stage.show(pictures[index] as Picture),
    clearStage: () => host.stage.hide(),
    drawMarks: (looks) => subject.marks?.draw(looks),
    revealMark: (quote) => subject.marks?.reveal(quote),
    showMoment: (seconds) => globalThis.showMoment?.(seconds) ?? false,
    checkSources(keys) {
      // The selection is painted over the marks.
      subject.highlight?.range?.startContainer.ownerDocument?.getSelection()?.removeAllRanges();
      return sources.start(keys);
    },
    stopSources: () => sources.stop(),
    showSources: (shown) => sources.change({ shown }),
  };
  const host = new CardHost(page, store.getState);
  store.subscribe(() => host.update());
  watchWorker(store, page.close);
  // A page kept for the Back button would return with a card that missed its updates.
  window.addEventListener('pagehide', page.close);

  async function show(content: Partial<CardState>): Promise<CardReply> {
    subject.highlight = content.article ? null : findSelection();
    store.setState(({ opening }) => ({ ...EMPTY, ...content, opening: opening + 1, hasSelection: true }));
    const opened = host.open(() => subject.rect(), subject.highlight !== null);
    cites = offerSources(opened).catch(() => false);
    const shown = await opened;
    if (!shown) page.close();
    return shown;
  }

  /** Waits for the card to be up, which it must not delay. */
  async function offerSources(opened: Promise<boolean>): Promise<boolean> {
    const [range, { opening }] = [subject.highlight?.range?.cloneRange(), store.getState()];
    const cited =
      range && (await opened) && (await citedIn(range, (...passage) => host.claimsOf(...passage)));
    const now = store.getState();
    if (!cited || now.opening !== opening || now.records.length === 0) return Boolean(cited);
    subject.cite(cited.anchors);
    store.setState({ sources: { sentences: cited.sentences, shown: false, work: null, problem: null } });
    return true;
  }

  browser.runtime.onMessage.addListener((command: CardCommand | CardQuestion, _sender, respond) => {
    switch (command.type) {
      case 'show':
      case 'show-article':
        show(command.type === 'show' ? { records: [command.record] } : { article: command.article }).then(
          respond,
        );
        return true;
      case 'update-article': {
        const isShown = store.getState().article?.id === command.article.id;
        if (isShown)
          store.setState(({ records }) => ({
            article: command.article,
            records: [
              ...records.filter(({ id }) => !command.added.some((one) => one.id === id)),
              ...command.added,
            ],
          }));
        return respond(isShown);
      }
      case 'update':
        replace(store, command.id, command.records);
        return respond(true);
      case 'cites':
        cites.then(respond);
        return true;
      case 'context':
        return respond(contextOf(command.quote));
    }
  });
}

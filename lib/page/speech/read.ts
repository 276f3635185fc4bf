import type { SpeechReading } from '@/lib/messaging/article';
import { MAX_ARTICLE_LENGTH } from '../article/statements';
import { canonicalUrl } from '../canonical';
import { isElement, pathOf } from '../flat-tree';
import { pageMetadata } from '../metadata';
import { captionedPlayers } from './players';
import { saidIn } from './said';
import { chosenTrack, cuesOf } from './track';

declare global {
  /** Left for the card's script, out of the page's reach. False once the recording is gone. */
  var showMoment: ((seconds: number) => boolean) | undefined;
}

/** The recording's own address, if a browser can play it and it has no query, which may be a key or expire. */
function fileOf({ currentSrc }: HTMLMediaElement): string | undefined {
  const address = currentSrc.split('#')[0] as string;
  return /^https?:\/\/[^?@]+$/.test(address) && !/\.(?:m3u8|mpd)$/i.test(address) ? address : undefined;
}

function seekerOf(media: HTMLMediaElement): (seconds: number) => boolean {
  const source = media.currentSrc;
  return (seconds) => {
    // A player may go on to another recording in the same element.
    if (!media.isConnected || (source && media.currentSrc !== source)) return false;
    media.currentTime = seconds;
    pathOf(media)
      .filter(isElement)
      .find((element) => element.checkVisibility())
      ?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    return true;
  };
}

/** What is said in the page's recording, by its captions. The player is left as it was. */
export async function readSpeech(page: Document): Promise<SpeechReading> {
  const [media, ...others] = captionedPlayers(page);
  if (!media) return { unread: 'track' };
  const track = chosenTrack(media, page.documentElement.lang);
  const { cues, isWhole } = await cuesOf(media, track);
  const [first, last] = [cues[0], cues.at(-1)];
  if (!first || !last) return { unread: 'track' };
  const length = cues.reduce((sum, { text }) => sum + text.length, 0);
  if (length > MAX_ARTICLE_LENGTH) return { tooLong: { length, limit: MAX_ARTICLE_LENGTH } };

  const language = track.language.slice(0, 20) || undefined;
  const { sentences, places, runsOn } = saidIn(cues, language ?? page.documentElement.lang);
  if (sentences.length === 0) return { unread: 'sentences' };
  globalThis.showMoment = seekerOf(media);
  const { title, site } = pageMetadata(page);
  return {
    sentences,
    places,
    // A recording may be far older than the page that shows it.
    about: { title, site },
    undated: [],
    canonical: canonicalUrl(),
    language,
    file: fileOf(media),
    gaps: { runsOn, others: others.length, only: isWhole ? undefined : [first.seconds, last.seconds] },
  };
}

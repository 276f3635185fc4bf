import type { Cue } from '@/lib/documents/captions';
import { captionsOf } from './players';

const LONGEST_LOAD_MS = 15_000;
const LOADED = 2;

const baseOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];

/** The one that is shown, then one in the page's language, then one that the player draws by itself. */
export function chosenTrack(media: HTMLMediaElement, language: string): TextTrack {
  const worth = (track: TextTrack): number =>
    8 * Number(track.mode === 'showing') +
    4 * Number(baseOf(track.language) === baseOf(language)) +
    2 * Number(track.mode === 'hidden') +
    Number(track.kind === 'captions');
  return captionsOf(media).sort((a, b) => worth(b) - worth(a))[0] as TextTrack;
}

function settled(file: HTMLTrackElement): Promise<unknown> {
  return new Promise((resolve) => {
    file.addEventListener('load', resolve, { once: true });
    file.addEventListener('error', resolve, { once: true });
    setTimeout(resolve, LONGEST_LOAD_MS);
  });
}

/** Only a file that has loaded is whole. Any other track has the cues that its player has added so far. */
export async function cuesOf(
  media: HTMLMediaElement,
  track: TextTrack,
): Promise<{ cues: Cue[]; isWhole: boolean }> {
  const file = [...media.querySelectorAll('track')].find((one) => one.track === track && one.src);
  const wasDisabled = track.mode === 'disabled';
  // A disabled track loads nothing, and has no list of cues.
  if (wasDisabled) track.mode = 'hidden';
  const list = track.cues;
  if (file && file.readyState < LOADED) await settled(file);
  const isWhole = file?.readyState === LOADED;
  const cues = (Array.from(list ?? []) as VTTCue[]).map(({ startTime, text = '' }) => ({
    seconds: startTime,
    text,
  }));
  if (wasDisabled && track.mode === 'hidden') track.mode = 'disabled';
  return { cues, isWhole };
}

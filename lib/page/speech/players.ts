export const captionsOf = ({ textTracks }: HTMLMediaElement): TextTrack[] =>
  Array.from(textTracks).filter(({ kind }) => kind === 'captions' || kind === 'subtitles');

/** Through open shadow roots and frames of the same origin. */
function mediaIn(root: Document | ShadowRoot): HTMLMediaElement[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.matches('video, audio') && 'textTracks' in element) return [element as HTMLMediaElement];
    const inner = element.shadowRoot ?? (element as HTMLIFrameElement).contentDocument;
    return inner?.querySelectorAll ? mediaIn(inner) : [];
  });
}

/** Those with captions: first the one that is being heard, then one that was begun, then the largest. */
export function captionedPlayers(page: Document): HTMLMediaElement[] {
  const heard = ({ muted, paused, currentTime }: HTMLMediaElement): number =>
    muted ? 0 : Number(!paused) + Number(currentTime > 0);
  const area = ({ clientWidth, clientHeight }: Element): number => clientWidth * clientHeight;
  // An audio element is hidden wherever the page draws its own controls.
  return mediaIn(page)
    .filter(
      (media) => captionsOf(media).length > 0 && (media.localName === 'audio' || media.checkVisibility()),
    )
    .sort((a, b) => heard(b) - heard(a) || area(b) - area(a));
}

import { t } from '@/lib/locale/translate';
import type { Area } from '@/lib/messaging/page-requests';
import type { Picture } from '../picture';

const WINDOW_SHARE = 0.94;

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** A video that has not begun shows its poster. */
async function pixelsOf(picture: Picture): Promise<{ source: Picture; width: number; height: number }> {
  if ('poster' in picture && (picture.played.length > 0 || !picture.poster) && picture.videoWidth > 0)
    return { source: picture, width: picture.videoWidth, height: picture.videoHeight };
  const image = 'poster' in picture ? Object.assign(new Image(), { src: picture.poster }) : picture;
  // A lazy picture loads only once it is in view.
  if (image === picture && !image.complete) image.scrollIntoView({ block: 'center', behavior: 'instant' });
  await image.decode().catch(() => {
    throw new Error(t('This picture has not loaded, so it cannot be read.'));
  });
  // A drawing has no size of its own, and a small picture may be shown enlarged.
  const scale = Math.max(1, picture.clientWidth / image.naturalWidth);
  return { source: image, width: image.naturalWidth * scale, height: image.naturalHeight * scale };
}

/**
 * Shows a copy of a picture over everything else, to be photographed: whole, however tall it is, and whatever the
 * page lays over it. A canvas may show pixels of another origin, though it may not read them.
 */
export class PictureStage {
  readonly element = Object.assign(document.createElement('canvas'), { popover: 'manual' });

  /** Gives its place on the screen once that is painted. */
  async show(picture: Picture): Promise<Area> {
    const { source, width, height } = await pixelsOf(picture);
    const scale = Math.min(1, (WINDOW_SHARE * innerWidth) / width, (WINDOW_SHARE * innerHeight) / height);
    const canvas = this.element;
    canvas.width = width * scale * devicePixelRatio;
    canvas.height = height * scale * devicePixelRatio;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.getContext('2d')?.drawImage(source, 0, 0, canvas.width, canvas.height);
    canvas.togglePopover(true);
    await nextFrame().then(nextFrame).then(nextFrame);
    const { left, right, top, bottom } = canvas.getBoundingClientRect();
    return {
      left: left / innerWidth,
      right: right / innerWidth,
      top: top / innerHeight,
      bottom: bottom / innerHeight,
    };
  }

  hide(): void {
    if (this.element.isConnected) this.element.togglePopover(false);
    this.element.width = 0;
  }
}

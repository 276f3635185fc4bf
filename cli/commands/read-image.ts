import { imageDimensionsFromData } from 'image-dimensions';
import { Jimp } from 'jimp';
import { JPEG_QUALITY, MAX_IMAGE_BYTES, scaledSize } from '@/lib/check/picture';
import { InputError } from '@/lib/documents/decode';
import { readInput } from '../input';

// WebP cannot be decoded here, so it goes as it is, within what providers accept.
const MAX_WEBP_BYTES = 3 * 1024 * 1024;
const MAX_PIXELS = 100e6;
const WHITE = 0xffffffff;

async function toDataUrl(content: Uint8Array): Promise<string> {
  const bytes = Buffer.from(content);
  if (bytes.length > MAX_IMAGE_BYTES) throw new InputError('The image is larger than the limit of 20 MB.');
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (width * height > MAX_PIXELS)
    throw new InputError('The image is larger than the limit of 100 megapixels.');
  if (bytes.toString('latin1', 8, 15) === 'WEBPVP8') {
    if (bytes.length > MAX_WEBP_BYTES)
      throw new InputError('A WebP image over 3 MB cannot be scaled down. Save it as JPEG or PNG.');
    return `data:image/webp;base64,${bytes.toString('base64')}`;
  }
  // A format whose size is not known beforehand could hold any number of pixels.
  const image = width > 0 && (await Jimp.fromBuffer(bytes).catch(() => null));
  if (!image) throw new InputError('This cannot be read as an image. Use a PNG, JPEG, GIF or WebP file.');
  const size = scaledSize(image.width, image.height);
  // JPEG has no transparency, and drops the original's location data too.
  return new Jimp({ ...size, color: WHITE })
    .composite(image.resize({ w: size.width, h: size.height }))
    .getBase64('image/jpeg', { quality: JPEG_QUALITY * 100 });
}

/** The picture, scaled down, as a data URL. */
export function readImage(path: string): Promise<string> {
  return readInput(path, toDataUrl);
}

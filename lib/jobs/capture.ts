import { browser } from 'wxt/browser';
import { JPEG_QUALITY, scaledSize } from '@/lib/check/picture';
import { t } from '@/lib/locale/translate';
import type { Area } from '@/lib/messaging/page-requests';
import { bitmapOf, dataUrlOf } from '@/lib/page/data-url';

const SMALLEST_SIDE = 16;

async function screenshotOf(tabId: number): Promise<ImageBitmap | null> {
  const { windowId, active } = await browser.tabs.get(tabId);
  const shot = active && (await browser.tabs.captureVisibleTab(windowId, { format: 'png' }));
  // The capture is of whichever tab is in front, and must never be of another.
  return shot && (await browser.tabs.get(tabId)).active ? bitmapOf(shot) : null;
}

/** A crop of what the tab shows. It needs no access to the picture's own origin, and the rest is not kept. */
export async function captureArea(tabId: number, area: Area): Promise<string> {
  const screen = await screenshotOf(tabId).catch(() => null);
  const [left, top] = [
    Math.ceil(area.left * (screen?.width ?? 0)),
    Math.ceil(area.top * (screen?.height ?? 0)),
  ];
  const width = Math.floor(area.right * (screen?.width ?? 0)) - left;
  const height = Math.floor(area.bottom * (screen?.height ?? 0)) - top;
  if (!screen || Math.min(width, height) < SMALLEST_SIDE) {
    throw new Error(t('The picture could not be read. Bring it into view, check the claim again and retry.'));
  }
  const size = scaledSize(width, height);
  const canvas = new OffscreenCanvas(size.width, size.height);
  canvas.getContext('2d')?.drawImage(screen, left, top, width, height, 0, 0, size.width, size.height);
  return dataUrlOf(await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY }));
}

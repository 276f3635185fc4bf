import { today } from '@/lib/locale/today';

const KEEP_URL_MS = 60_000;

/** Hands a file to the browser's downloads, which needs no permission. */
export function saveFile(file: Blob, name: string, extension: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), {
    href,
    download: `caveat-${name}-${today()}.${extension}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

import { strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import { t } from '@/lib/locale/translate';
import { assertDocumentSize, InputError } from './decode';

const MOST_UNPACKED_BYTES = 200 * 1024 * 1024;
// Each byte unpacks to a thousand at most, so the limit is not passed by much.
const STEP_BYTES = 16 * 1024;

/** The XML parts of an Office file, by path. */
export function unpack(bytes: Uint8Array): Map<string, string> {
  assertDocumentSize(bytes.length);
  const sizes = { declared: 0, found: 0 };
  function count(kind: keyof typeof sizes, size: number): void {
    sizes[kind] += size;
    if (sizes[kind] > MOST_UNPACKED_BYTES)
      throw new InputError(t('The file unpacks to more than the limit of 200 MB. Split it.'));
  }
  unzipSync(bytes, {
    filter({ originalSize }) {
      count('declared', originalSize);
      return false;
    },
  });

  // The declared sizes may be wrong, so the bytes are counted as they come.
  const parts = new Map<string, string>();
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, data, isLast) => {
      if (error) throw error;
      count('found', data.length);
      text += decoder.decode(data, { stream: !isLast });
      if (isLast) parts.set(file.name, text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return parts;
}

export function pack(parts: Iterable<[path: string, xml: string]>, level: 0 | 6): Uint8Array<ArrayBuffer> {
  const files = Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(xml)]));
  return zipSync(files, { level }) as Uint8Array<ArrayBuffer>;
}

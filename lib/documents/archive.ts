import { Inflate, strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { t } from '@/lib/locale/translate';
import { assertDocumentSize, InputError } from './decode';

const MOST_UNPACKED_BYTES = 200 * 1024 * 1024;
// Each byte unpacks to a thousand at most, so the limit is not passed by much.
const STEP_BYTES = 16 * 1024;
const HEADER = { signature: 0x04034b50, flags: 6, nameLength: 26, extraLength: 28, length: 30 };
const UTF8_NAME = 0x800;
const [STORED, DEFLATED] = [0, 8];

export const isArchive = (bytes: Uint8Array): boolean =>
  /^PK\p{Cc}/u.test(String.fromCharCode(...bytes.subarray(0, 3)));

function counter(): (size: number) => void {
  let total = 0;
  return (size) => {
    total += size;
    if (total > MOST_UNPACKED_BYTES)
      throw new InputError(t('The file unpacks to more than the limit of 200 MB. Split it.'));
  };
}

/**
 * Each part as it is packed. Neither of fflate's readers will do: `unzipSync` trusts the declared sizes,
 * and `Unzip` ends a part at the first header of an archive that is embedded in it.
 */
function* packedParts(bytes: Uint8Array): Generator<[UnzipFileInfo, Uint8Array]> {
  const [listed, count] = [new Map<string, UnzipFileInfo>(), counter()];
  unzipSync(bytes, {
    filter(file) {
      count(file.originalSize);
      listed.set(file.name, file);
      return false;
    },
  });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; listed.size > 0; at++) {
    if (view.getUint32(at, true) !== HEADER.signature) continue;
    const field = (offset: number): number => view.getUint16(at + offset, true);
    const nameEnd = at + HEADER.length + field(HEADER.nameLength);
    const name = strFromU8(bytes.subarray(at + HEADER.length, nameEnd), !(field(HEADER.flags) & UTF8_NAME));
    const [file, start] = [listed.get(name), nameEnd + field(HEADER.extraLength)];
    if (file) yield [file, bytes.subarray(start, start + file.size)];
    listed.delete(name);
    at = start + (file?.size ?? 0) - 1;
  }
}

/** Every part of an Office file, by path. Only a limit throws an `InputError`; damage throws another error. */
export function unpackAll(bytes: Uint8Array): Map<string, Uint8Array> {
  assertDocumentSize(bytes.length);
  const [parts, count] = [new Map<string, Uint8Array>(), counter()];
  for (const [{ name, compression, originalSize }, packed] of packedParts(bytes)) {
    const part = new Uint8Array(originalSize);
    let size = 0;
    function add(data: Uint8Array): void {
      count(data.length);
      if (size + data.length <= part.length) part.set(data, size);
      size += data.length;
    }
    if (compression === STORED) add(packed);
    if (compression === DEFLATED) {
      const inflate = new Inflate(add);
      for (let at = 0; at < packed.length; at += STEP_BYTES)
        inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    }
    if (size !== originalSize) throw new Error(`${name} does not unpack to its declared size.`);
    parts.set(name, part);
  }
  return parts;
}

export function pack(
  parts: Iterable<[path: string, content: string | Uint8Array]>,
  level: 0 | 6,
): Uint8Array<ArrayBuffer> {
  const files = [...parts].map(([path, part]) => [path, typeof part === 'string' ? strToU8(part) : part]);
  return zipSync(Object.fromEntries(files), { level }) as Uint8Array<ArrayBuffer>;
}

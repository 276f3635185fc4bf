import { readdir, stat } from 'node:fs/promises';
import { basename, extname, join, resolve, sep } from 'node:path';
import { InputError } from '@/lib/documents/decode';
import { SOURCE_ENDINGS } from '@/lib/documents/file-names';
import { assertAttachable, type OwnFile, readOwnFile } from '@/lib/documents/own-file';
import { scansNote } from '@/lib/review/wording';
import { aboutFile, readData } from '../input';
import { notify } from '../terminal';

interface Listed {
  path: string;
  name: string;
  size: number;
}

/** A file, or a folder's files. Hidden ones, Word's lock files and `own` are passed over. */
async function list(given: string, own: string[]): Promise<Listed[]> {
  const found = await stat(given);
  if (!found.isDirectory()) return [{ path: given, name: basename(given), size: found.size }];
  const files: Listed[] = [];
  for (const name of (await readdir(given, { recursive: true })).sort()) {
    const path = join(given, name);
    if (name.split(sep).some((part) => /^(?:\.|~\$)/.test(part)) || own.includes(resolve(path))) continue;
    const file = await stat(path);
    if (!file.isFile()) continue;
    if (SOURCE_ENDINGS.includes(extname(name).slice(1).toLowerCase()))
      files.push({ path, name: name.replaceAll(sep, '/'), size: file.size });
    else notify(`${path} was not read. A source is PDF, DOCX, HTML, Markdown, text, CSV, WebVTT or SRT.`);
  }
  if (files.length === 0) throw new InputError('This folder has no file that can be read as a source.');
  return files;
}

/** What `--source` names. `own` are the draft and the results, which are no evidence for the draft. */
export async function loadSources(
  given: string[],
  own: (string | undefined)[],
  encoding?: string,
): Promise<OwnFile[]> {
  const skipped = own.flatMap((path) => (path ? resolve(path) : []));
  const found = await Promise.all(given.map((path) => aboutFile(path, () => list(path, skipped))));
  const listed = [...new Map(found.flat().map((file) => [resolve(file.path), file])).values()].filter(
    ({ path }) => {
      if (skipped.includes(resolve(path)))
        notify(`${path} is the draft or its result, so it is not read as a source.`);
      return !skipped.includes(resolve(path));
    },
  );
  assertAttachable(listed.map(({ size }) => size));
  const files: OwnFile[] = [];
  for (const { path, name } of listed) {
    const isTaken = listed.some((other) => other.name === name && other.path !== path);
    const file = await readData(path, encoding, (bytes) =>
      readOwnFile(bytes, isTaken ? path : name, encoding),
    );
    if (file.scans.length > 0) notify(`${path}: ${scansNote(file)}`);
    files.push(file);
  }
  return files;
}

import {
  accessSync,
  constants,
  lstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '@/lib/documents/decode';
import { aboutFile } from './input';

const draftOf = (target: string): string => `${target}.${process.pid}.tmp`;

function identityOf(path: string): string | null {
  try {
    const file = statSync(path, { bigint: true });
    return file.isFile() ? `${file.dev} ${file.ino}` : null;
  } catch {
    return null;
  }
}

/** Refuses an output that is one of the inputs, under whatever name or link. */
export function assertNotInput(output: string | undefined, inputs: (string | undefined)[]): void {
  const identity = output && identityOf(output);
  const input = identity && inputs.find((path) => path && identityOf(path) === identity);
  if (input)
    throw new InputError(`${output} would replace ${input}, which is an input. Choose another name.`);
}

/** Refuses, before anything is paid for, an output that could not be written. It changes no file. */
export async function assertWritable(path: string | undefined): Promise<void> {
  if (!path) return;
  await aboutFile(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory() || /[/\\]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
    if (old) accessSync(path, constants.W_OK);
    if (old && !old.isFile()) return;
    const draft = draftOf(old ? realpathSync(path) : path);
    writeFileSync(draft, '\n', { flag: 'wx' });
    rmSync(draft);
  });
}

/** Writes through a symbolic link, and leaves the old content in place if the write fails. */
export function replaceFile(path: string, text: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device, a pipe or a link to nothing has no content to keep.
  if (old ? !old.isFile() : lstatSync(path, { throwIfNoEntry: false })) {
    writeFileSync(path, text);
    return;
  }
  const target = old ? realpathSync(path) : path;
  const draft = draftOf(target);
  try {
    writeFileSync(draft, text, { mode: old?.mode, flag: 'wx' });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

export const writeOutput = (path: string, text: string | Uint8Array): Promise<void> =>
  aboutFile(path, () => replaceFile(path, text));

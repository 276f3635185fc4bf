import { lstatSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { InputError } from '@/lib/documents/decode';
import { aboutFile } from './input';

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

/** Writes through a symbolic link, and leaves the old content in place if the write fails. */
export function replaceFile(path: string, text: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device, a pipe or a link to nothing has no content to keep.
  if (old ? !old.isFile() : lstatSync(path, { throwIfNoEntry: false })) {
    writeFileSync(path, text);
    return;
  }
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: old?.mode, flag: 'wx' });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

export const writeOutput = (path: string, text: string): Promise<void> =>
  aboutFile(path, () => replaceFile(path, text));

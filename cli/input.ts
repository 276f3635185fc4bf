import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InvalidArgumentError } from 'commander';
import { assertCheckable, cleanClaim } from '@/lib/check/claim';
import { messageOf } from '@/lib/check/errors';
import { type ClaimRow, readClaimsFile } from '@/lib/tables/claims-file';
import { assertFileSize, InputError } from '@/lib/tables/decode';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read it.',
};

/** Reads a file, or standard input for "-", and names it in any complaint about its content. */
export async function readInput<T>(path: string, parse: (bytes: Uint8Array, name: string) => T): Promise<T> {
  try {
    if (path !== '-') assertFileSize((await stat(path)).size);
    const pieces: Buffer[] = [];
    let size = 0;
    for await (const piece of path === '-'
      ? process.stdin
      : createReadStream(path, { highWaterMark: 2 ** 22 })) {
      size += piece.length;
      assertFileSize(size);
      pieces.push(piece);
    }
    return parse(Buffer.concat(pieces), path);
  } catch (error) {
    const cause = READ_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new InputError(`${path === '-' ? 'standard input' : path}: ${cause}`);
  }
}

/** The claims of an argument or a file. One too long in a file is left to fail by itself. */
export async function readClaims(claim: string | undefined, file: string | undefined): Promise<ClaimRow[]> {
  if ((claim === undefined) === (file === undefined)) {
    throw new InputError('Give either one claim in quotes, or --file FILE.');
  }
  if (file !== undefined) return readInput(file, readClaimsFile);
  assertCheckable(cleanClaim(claim as string));
  return [{ line: 1, claim: (claim as string).trim() }];
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

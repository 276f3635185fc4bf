import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InvalidArgumentError, Option } from 'commander';
import { assertCheckable, cleanClaim } from '@/lib/check/claim';
import { assertFileSize, EncodingError, InputError, isEncoding } from '@/lib/documents/decode';
import { type LabelMap, UnknownLabels } from '@/lib/research/datasets/label-map';
import { readLabel } from '@/lib/research/datasets/labels';
import { type ClaimRow, readClaimsFile } from '@/lib/spreadsheet/claims-file';
import { messageOf } from '@/lib/wording/failures';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to use it.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The file has reached the largest size that is allowed.',
  EROFS: 'The disk is read-only.',
};

export const fileFault = (error: unknown): string =>
  FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

/** Names the file in any complaint about it. */
export async function aboutFile<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new InputError(`${name}: ${fileFault(error)}`);
  }
}

/** Reads a file, or standard input for "-". */
export function readInput<T>(
  path: string,
  parse: (bytes: Uint8Array, name: string) => T | Promise<T>,
): Promise<T> {
  return aboutFile(path === '-' ? 'standard input' : path, async () => {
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
  });
}

export const ENCODING_HELP = 'the encoding of the file, such as windows-1252 (default: UTF-8)';

/** The same for a file of rows, whose faults `--encoding` or `--label` can mend. */
export async function readData<T>(
  path: string,
  encoding: string | undefined,
  parse: (bytes: Uint8Array, name: string) => T | Promise<T>,
): Promise<T> {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new InputError(
      `There is no encoding “${encoding}”. Try --encoding windows-1252, shift_jis, gbk or macintosh.`,
    );
  return readInput(path, async (bytes, name) => {
    try {
      return await parse(bytes, name);
    } catch (error) {
      if (error instanceof EncodingError)
        error.message += ' Or name its encoding: for a file from Excel, try --encoding windows-1252.';
      if (error instanceof UnknownLabels)
        error.message += ` Say what each means, as in --label ${JSON.stringify(`${error.labels[0]?.slice(0, 40)}=true`)}; “skip” leaves its rows out.`;
      throw error;
    }
  });
}

export function labelOption(): Option {
  return new Option(
    '--label <own=known>',
    'what a label of the file means, such as WAAR=true or Satire=skip; repeat it for each',
  ).argParser((text, earlier?: LabelMap): LabelMap => {
    const [, own, known = ''] = /^(.*)=(.*)$/.exec(text) ?? [];
    const label = known.trim() === 'skip' ? 'skip' : readLabel(known.trim());
    if (own === undefined || !label)
      throw new InvalidArgumentError(
        'Give the file’s label, “=”, and true, false, another known label or skip.',
      );
    return new Map(earlier).set(own.trim().toLowerCase(), label);
  });
}

/** The claims of an argument or a file. One too long in a file is left to fail by itself. */
export async function readClaims(
  claim: string | undefined,
  { file, encoding }: { file?: string; encoding?: string },
): Promise<ClaimRow[]> {
  if ((claim === undefined) === (file === undefined)) {
    throw new InputError('Give either one claim in quotes, or --file FILE.');
  }
  if (file !== undefined)
    return readData(file, encoding, (bytes, name) => readClaimsFile(bytes, name, encoding));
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

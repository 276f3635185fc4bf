import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import * as z from 'zod/mini';
import { InputError } from '@/lib/documents/decode';
import { parseJson } from '@/lib/locale/json';
import { fileFault } from '../input';
import { notify } from '../terminal';

const VERSION = 1;
const headSchema = z.object({
  journal: z.literal(VERSION),
  /** The field that holds each line's result. */
  holds: z._default(z.string(), 'check'),
  model: z.string(),
  setup: z.string(),
});

export type JournalSetup = Pick<z.infer<typeof headSchema>, 'model' | 'setup'>;

export interface JournalFormat<Result> {
  holds: 'check' | 'finding';
  /** Gives nothing for a damaged result. */
  read(stored: unknown): Result | null | undefined;
}

// A key is a claim's content, so that rows may be added, moved or mended between runs.
const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex').slice(0, 32);

/** The finished results of a batch. Each is written as it ends, so a crash loses none. */
export class Journal<Result> {
  private readonly earlier = new Map<string, Result>();
  /** What the file needs before its next entry: its first line, or the end of a torn one. */
  private lead: string;
  private added = 0;
  private isBroken = false;

  /** Refuses, changing nothing, a file that is not a journal of this setup. A temporary one goes when it is of no use. */
  constructor(
    private readonly path: string,
    private readonly format: JournalFormat<Result>,
    setup: JournalSetup,
    private readonly isTemporary = false,
  ) {
    const text = isTemporary ? '' : readFileSync(path, 'utf8');
    this.lead = `${JSON.stringify({ journal: VERSION, holds: format.holds, ...setup })}\n`;
    if (!text) return;
    const [first = '', ...lines] = text.split('\n');
    const head = headSchema.safeParse(parseJson(first)).data;
    if (!head) throw new InputError('This is not a journal of this Caveat. Choose another --resume.');
    if (head.holds !== format.holds)
      throw new InputError('This is the journal of another command. Choose another --resume.');
    if (head.setup !== setup.setup)
      throw new InputError(
        `This journal was made with ${head.model === setup.model ? 'another server, other prompts or other options' : `the model ${head.model}`}. Repeat that command, or choose another --resume.`,
      );
    for (const line of lines) {
      // A crash can leave a line half written. Its claim is checked again.
      const entry = (parseJson(line) ?? {}) as Record<string, unknown>;
      const result = typeof entry.key === 'string' && format.read(entry[format.holds]);
      if (result) this.earlier.set(entry.key as string, result);
    }
    this.lead = text.endsWith('\n') ? '' : '\n';
  }

  /** The result from an earlier run. */
  find(key: string): Result | undefined {
    return this.earlier.get(hashOf(key));
  }

  /** A journal that cannot be written does not cost the batch its results. */
  add(key: string, result: Result): void {
    if (this.isBroken) return;
    try {
      const line = JSON.stringify({ key: hashOf(key), [this.format.holds]: result });
      appendFileSync(this.path, `${this.lead}${line}\n`, { mode: 0o600 });
      this.lead = '';
      this.added += 1;
    } catch (error) {
      this.isBroken = true;
      notify(`${this.path}: ${fileFault(error)} Checks from here on are not kept for --resume.`);
    }
  }

  close(isComplete: boolean): void {
    if (this.added + this.earlier.size === 0) return;
    const path = /^[\w./:\\-]+$/.test(this.path) ? this.path : `"${this.path}"`;
    if (!isComplete) notify(`To check only the rest, repeat the command with --resume ${path}`);
    else if (this.isTemporary) rmSync(this.path, { force: true });
  }
}

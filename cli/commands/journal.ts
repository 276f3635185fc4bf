import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import * as z from 'zod/mini';
import { type Check, checkSchema } from '@/lib/check/schema';
import { type Claim, toInput } from '@/lib/check/state';
import { InputError } from '@/lib/documents/decode';
import { parseJson } from '@/lib/locale/json';
import { fileFault } from '../input';
import { notify } from '../terminal';

const VERSION = 1;
const headSchema = z.object({ journal: z.literal(VERSION), model: z.string(), setup: z.string() });
const entrySchema = z.object({ key: z.string(), check: checkSchema });

export type JournalSetup = Omit<z.infer<typeof headSchema>, 'journal'>;

// By content, so that rows may be added, moved or mended between runs.
const keyOf = (claim: Claim): string =>
  createHash('sha256')
    .update(JSON.stringify(toInput(claim)))
    .digest('hex')
    .slice(0, 32);

/** The finished checks of a batch. Each is written as it ends, so a crash loses none. */
export class Journal {
  private readonly earlier = new Map<string, Check>();
  /** What the file needs before its next entry: its first line, or the end of a torn one. */
  private lead: string;
  private added = 0;
  private isBroken = false;

  /** Refuses, changing nothing, a file that is not a journal of this setup. A temporary one goes when it is of no use. */
  constructor(
    private readonly path: string,
    setup: JournalSetup,
    private readonly isTemporary = false,
  ) {
    const text = isTemporary ? '' : readFileSync(path, 'utf8');
    this.lead = `${JSON.stringify({ journal: VERSION, ...setup })}\n`;
    if (!text) return;
    const [first = '', ...lines] = text.split('\n');
    const head = headSchema.safeParse(parseJson(first)).data;
    if (!head) throw new InputError('This is not a journal of this Caveat. Choose another --resume.');
    if (head.setup !== setup.setup)
      throw new InputError(
        `This journal was made with ${head.model === setup.model ? 'another server, other prompts or other options' : `the model ${head.model}`}. Repeat that command, or choose another --resume.`,
      );
    for (const line of lines) {
      // A crash can leave a line half written. Its claim is checked again.
      const entry = entrySchema.safeParse(parseJson(line)).data;
      if (entry) this.earlier.set(entry.key, entry.check);
    }
    this.lead = text.endsWith('\n') ? '' : '\n';
  }

  /** The check of this claim from an earlier run. */
  find(claim: Claim): Check | undefined {
    return this.earlier.get(keyOf(claim));
  }

  /** A journal that cannot be written does not cost the batch its results. */
  add(claim: Claim, check: Check): void {
    if (this.isBroken) return;
    try {
      appendFileSync(this.path, `${this.lead}${JSON.stringify({ key: keyOf(claim), check })}\n`, {
        mode: 0o600,
      });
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

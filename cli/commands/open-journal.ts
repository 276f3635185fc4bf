import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listsMark } from '@/lib/check/site-lists';
import type { Checker } from '@/lib/connect/create-checker';
import { digest } from '@/lib/locale/digest';
import { newId } from '@/lib/locale/id';
import { CACHE } from '../cache';
import { aboutFile } from '../input';
import { lockLog } from '../log-lock';
import type { Choices } from '../open-checker';
import { Journal, type JournalFormat, type JournalSetup } from './journal';

const FOLDER = join(CACHE, 'journals');
const KEEP_MS = 30 * 86_400_000;
// These change no finished check, or are named by the checker itself. Any other flag is part of the setup.
const FREE_FLAGS =
  'file encoding json raw csv xlsx sheet html docx linksOnly resume concurrency contact maxTokens provider baseUrl model'.split(
    ' ',
  );

type JournalFlags = Choices & { resume?: string };

async function setupOf(flags: JournalFlags, { model, endpoint, options }: Checker): Promise<JournalSetup> {
  // A file counts by what it holds, and not by its name.
  const read = {
    siteLists: flags.siteLists && (await listsMark(options.sites)),
    calibration: flags.calibration && readFileSync(flags.calibration, 'utf8'),
  };
  const binding = Object.entries({ ...flags, ...read }).filter(
    ([name, value]) => value !== undefined && !FREE_FLAGS.includes(name),
  );
  return {
    model,
    setup: await digest([model, endpoint?.baseUrl, binding.sort(([a], [b]) => (a < b ? -1 : 1))]),
  };
}

function temporaryJournal<Result>(
  format: JournalFormat<Result>,
  setup: JournalSetup,
): Journal<Result> | null {
  try {
    mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
    for (const path of readdirSync(FOLDER).map((name) => join(FOLDER, name))) {
      const file = statSync(path, { throwIfNoEntry: false });
      if (file?.isFile() && file.mtimeMs < Date.now() - KEEP_MS) rmSync(path, { force: true });
    }
    return new Journal(join(FOLDER, `${newId()}.jsonl`), format, setup, true);
  } catch {
    // A batch also runs where there is no cache to write to, as in a read-only container.
    return null;
  }
}

/** The journal that `--resume` names. Without one, a temporary journal, since nobody plans to be interrupted. */
export async function openJournal<Result>(
  format: JournalFormat<Result>,
  flags: JournalFlags,
  checker: Checker,
): Promise<Journal<Result> | null> {
  const [path, setup] = [flags.resume, await setupOf(flags, checker)];
  if (!path) return temporaryJournal(format, setup);
  return aboutFile(path, async () => {
    appendFileSync(path, '', { mode: 0o600 });
    await lockLog(path, 'Another run is writing this journal. Wait for it.');
    return new Journal(path, format, setup);
  });
}

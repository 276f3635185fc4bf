import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { fileFault } from '@/cli/input';
import { INTERRUPTED, stopOnInterrupt } from '@/cli/interrupt';
import { notify } from '@/cli/terminal';
import { InputError } from '@/lib/documents/decode';
import { parseFileJson } from '@/lib/documents/file-json';

/** What decides the trained weights. */
export interface Recipe {
  encoder: string;
  classes: number;
  epochs: number;
  learning_rate: number;
  batch_size: number;
  seed: number;
  texts: string[];
  targets: number[];
}

/** The `Job` of fine_tune.py. */
interface Job extends Recipe {
  predict: string[];
  checkpoint: string;
}

/** Each class's probability for each text to predict, or the code with which the command should end. */
type Ending = { chances: number[][] } | { exitCode: number };

// The build puts the script beside the bundle.
const SCRIPT = fileURLToPath(new URL('fine_tune.py', import.meta.url));
// The script's own code, which uv and Python do not use.
const CANNOT_START = 3;
const NO_UV =
  'Training needs uv, which fetches Python and PyTorch by itself. Install it with “pipx install uv”, or see https://docs.astral.sh/uv/ for other ways.';

/** The script's progress and complaints go straight to standard error. */
async function runScript(job: Job, stop: AbortSignal): Promise<{ status: number | string; output: string }> {
  const child = spawn('uv', ['run', '--script', SCRIPT], { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(child, 'spawn').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(error.code === 'ENOENT' ? NO_UV : `uv could not be started. ${fileFault(error)}`);
  });
  // uv passes this on, and the script saves a checkpoint before it ends.
  stop.addEventListener('abort', () => child.kill('SIGTERM'));
  // If uv fails before the job is read, its status says so.
  child.stdin.on('error', () => undefined).end(JSON.stringify(job));
  const [output, [code, signal]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { status: code ?? signal, output };
}

export async function fineTune(job: Job): Promise<Ending> {
  const { stop } = stopOnInterrupt();
  const { status, output } = await runScript(job, stop);
  const row = z.array(z.number().min(0).max(1)).length(job.classes);
  const chances = z.array(row).length(job.predict.length).safeParse(parseFileJson(output)).data;
  if (status === 0 && chances) return { chances };
  if (status === CANNOT_START) throw new InputError('The training could not start.');
  if (stop.aborted) {
    notify('\nStopped. Run the same command to resume.');
    return { exitCode: INTERRUPTED };
  }
  const cause = status === 0 ? 'gave no readable predictions' : `failed with status ${status}`;
  notify(`caveat: The training ${cause}. The same command resumes from its last checkpoint, if it has one.`);
  return { exitCode: 1 };
}

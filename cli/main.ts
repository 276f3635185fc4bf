import { Command, CommanderError } from 'commander';
import { CheckError } from '@/lib/check/errors';
import { InputError } from '@/lib/documents/decode';
import { messageOf } from '@/lib/wording/failures';
import { version } from '../package.json';
import { checkCommand } from './commands/check';
import { mcpCommand } from './commands/mcp';
import { reviewCommand } from './commands/review';
import { fileFault } from './input';
import { useProxies } from './proxy';
import { calibrateCommand } from './research/calibrate';
import { evalCommand } from './research/eval';
import { reportCommand } from './research/report';
import { signalsCommand } from './research/signals';
import { trainCommand } from './research/train';
import { tuningFileCommand } from './research/tuning-file';
import { notify } from './terminal';

const WRONG_USAGE = 2;

function outputFailed(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE') process.exit();
  notify(`caveat: The results could not be written. ${fileFault(error)}`);
  process.exit(WRONG_USAGE);
}
process.stdout.on('error', outputFailed);
// Progress that nobody reads is no reason to stop.
process.stderr.on('error', () => undefined);

const program = new Command('caveat')
  .description('Checks claims with a language model, and says so when it cannot know.')
  .version(version)
  .showHelpAfterError('Run with --help for usage.')
  .hook('preAction', useProxies)
  .exitOverride();
const groups = {
  'Commands:': [checkCommand(), reviewCommand(), mcpCommand()],
  'The paper’s commands:': [
    signalsCommand(),
    evalCommand(),
    reportCommand(),
    calibrateCommand(),
    trainCommand(),
    tuningFileCommand(),
  ],
};
for (const [heading, commands] of Object.entries(groups))
  for (const command of commands)
    program.addCommand(command.copyInheritedSettings(program).helpGroup(heading));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof InputError || error instanceof CheckError) {
    notify(`caveat: ${messageOf(error)}`);
    const providerFailed = error instanceof CheckError && !error.kind.startsWith('invalid-');
    process.exitCode = providerFailed ? 1 : WRONG_USAGE;
  } else if ((error as NodeJS.ErrnoException).syscall === 'write') {
    outputFailed(error as NodeJS.ErrnoException);
  } else {
    throw error;
  }
}

import { Command } from 'commander';
import { today } from '@/lib/locale/today';
import { chatExample, TUNED_METHOD } from '@/lib/research/fine-tuning/chat-example';
import type { CheckerFlags } from '../flags';
import { assertNotInput } from '../output-file';
import { chooseTemplate } from '../prompt-flags';
import { notify } from '../terminal';
import { type ExampleFlags, loadExamples, withExampleFlags, writeJsonLines } from './training-examples';

interface TuningFlags extends ExampleFlags, Pick<CheckerFlags, 'prompts'> {
  out: string;
}

const LEAST_EXAMPLES = 10;

async function writeTuningFile(source: string, flags: TuningFlags): Promise<void> {
  assertNotInput(flags.out, [source, flags.prompts]);
  const template = await chooseTemplate(flags, TUNED_METHOD);
  const examples = (await loadExamples(source, flags)).map((item) => chatExample(item, template, today()));
  await writeJsonLines(flags.out, examples);
  notify(
    `Wrote ${examples.length} examples. Measure the tuned model with: caveat eval --method ${TUNED_METHOD}`,
  );
  if (examples.length < LEAST_EXAMPLES) notify(`OpenAI tunes on no fewer than ${LEAST_EXAMPLES} examples.`);
}

export function tuningFileCommand(): Command {
  const command = new Command('tuning-file')
    .description('write the chat-format file on which a provider fine-tunes a model')
    .requiredOption('--out <file>', 'the JSON Lines file to upload')
    .option('--prompts <file>', `a JSON file with your own “${TUNED_METHOD}” template`)
    .option('--with-context', 'give the speaker, venue, date and place where the dataset has them');
  return withExampleFlags(command).action(writeTuningFile);
}

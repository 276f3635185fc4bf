import { type Command, Option } from 'commander';
import { LEAST_WINDOW } from '@/lib/check/budget';
import {
  ENTAILMENT_MODEL,
  MULTILINGUAL_MODEL,
  megabytes,
  RANKING_MODEL,
  sizeOf,
} from '@/lib/on-device/model-files';
import { ENCODING_HELP, wholeNumber } from './input';
import { type Choices, PROVIDER_IDS, SOURCE_IDS } from './open-checker';
import { sourceIds } from './source-ids';

export interface CheckerFlags extends Omit<Choices, 'prompts' | 'apiKey'> {
  /** The path of a file of templates. */
  prompts?: string;
  evidence?: string[];
  concurrency?: number;
  encoding?: string;
}

/** For the commands that review a draft. */
export const crossrefOption = (): Option =>
  new Option(
    '--crossref-url <url>',
    'another address for Crossref, which is asked about each DOI that a draft cites',
  );

/** Adds the shared options, in groups that `--help` lists after the command's own. */
export function withCheckerFlags(command: Command, extraSources = ''): Command {
  const collect = (text: string, earlier: string[] = []): string[] => sourceIds([...earlier, text]);
  const repeat = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  return command
    .optionsGroup('Model:')
    .option('--provider <id>', `one of ${PROVIDER_IDS}`)
    .option('--model <id>', 'the model to ask')
    .option('--base-url <url>', 'an OpenAI-compatible server (default: $OPENAI_BASE_URL)')
    .option(
      '--concurrency <n>',
      'claims checked at once (default: 4, or 1 with a local model)',
      wholeNumber(1, 256),
    )
    .option('--max-tokens <n>', 'the output limit of each request', wholeNumber(16))
    .option(
      '--context-window <tokens>',
      'how much the model reads at once, which sets how much evidence it gets',
      wholeNumber(LEAST_WINDOW),
    )
    .option('--prompts <file>', 'a JSON file of prompt templates')
    .option('--calibration <file>', 'keep to the error rate that “caveat calibrate” saved')
    .optionsGroup('Evidence:')
    .option(
      '--evidence <sources>',
      `where to search, with commas between: ${SOURCE_IDS}${extraSources}`,
      collect,
    )
    .option('--evidence-url <url>', 'the address of SearXNG, or another address for the one source named')
    .addOption(
      new Option('--search <when>', 'search always, or only after an abstention')
        .choices(['always', 'abstain'])
        .default('always'),
    )
    .option(
      '--contact <address>',
      'an email or web address for Wikipedia, which then allows 200 requests a minute and not 10; Crossref is given an email address too (default: $CAVEAT_CONTACT)',
    )
    .option('--no-model-queries', 'do not let the language model write queries for the first search')
    .option('--without-fact-checkers', 'leave out published fact-checks, which would give a label away')
    .optionsGroup('Sites:')
    .option('--prefer <sites>', 'sites that rank ahead of equally relevant ones, with commas between', repeat)
    .option('--block <sites>', 'sites that never reach the model, with commas between', repeat)
    .option('--only-preferred', 'search only the preferred sites')
    .option(
      '--site-lists <file>',
      'take the preferred and blocked sites from the extension’s exported settings',
    )
    .optionsGroup('Models on this computer:')
    .option(
      '--rerank',
      `rank passages by meaning, after a download of ${megabytes(sizeOf(RANKING_MODEL))} MB (on the device, the default for a first download)`,
    )
    .option('--no-rerank', 'rank passages by their words alone')
    .option(
      '--check-citations',
      `have the entailment model check what a language model cites, after a download of ${megabytes(sizeOf(ENTAILMENT_MODEL))} MB`,
    )
    .option(
      '--multilingual',
      `have the on-device checker also read other languages than English, after a download of ${megabytes(sizeOf(MULTILINGUAL_MODEL))} MB`,
    )
    .optionsGroup('Other:')
    .option('--encoding <name>', ENCODING_HELP);
}

import { Command } from 'commander';
import { type CheckerFlags, crossrefOption, withCheckerFlags } from '../flags';
import { loadOnce } from '../local-models/loads';
import { prepareChecker } from '../open-checker';
import { choosePrompts } from '../prompt-flags';

async function run(flags: CheckerFlags): Promise<void> {
  // A client starts this with itself, often before the model's server is up.
  const open = await prepareChecker({ ...flags, prompts: await choosePrompts(flags) });
  (await import('./mcp-server')).serve(loadOnce(open), flags.concurrency);
}

export function mcpCommand(): Command {
  const command = new Command('mcp')
    .description('serve check_claim and review_text to an MCP client, over standard input and output')
    .addOption(crossrefOption())
    .option('--region <place>', 'the country to assume when a claim names none')
    .option('--language <name>', 'the language of the explanation', 'English');
  return withCheckerFlags(command).action(run);
}

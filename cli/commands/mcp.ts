import { Command } from 'commander';
import { type CheckerFlags, withCheckerFlags } from '../flags';
import { openChecker } from '../open-checker';
import { choosePrompts } from '../prompt-flags';

async function run(flags: CheckerFlags): Promise<void> {
  const checker = await openChecker({ ...flags, prompts: await choosePrompts(flags) });
  (await import('./mcp-server')).serve(checker, flags.concurrency);
}

export function mcpCommand(): Command {
  const command = new Command('mcp')
    .description('serve check_claim and review_text to an MCP client, over standard input and output')
    .option('--region <place>', 'the country to assume when a claim names none')
    .option('--language <name>', 'the language of the explanation', 'English');
  return withCheckerFlags(command).action(run);
}

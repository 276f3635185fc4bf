import { Command } from 'commander';
import { cleanClaim } from '@/lib/check/claim';
import { readSignals, type Signals } from '@/lib/check/signals';
import { oneLine } from '@/lib/text/one-line';
import { ENCODING_HELP, readClaims } from '../input';
import { print, printJson } from '../terminal';

function describe(claim: string, { media, missing, impossible }: Signals): string {
  return [
    `“${oneLine(claim)}”`,
    `  Media: ${media.join(', ') || 'none'}`,
    `  Missing: ${missing.join(', ') || 'nothing'}`,
    `  ${impossible ? 'Looks impossible to check as it stands' : 'Looks checkable'}`,
  ].join('\n');
}

export function signalsCommand(): Command {
  return new Command('signals')
    .description('tell, with no model, whether a claim mentions media or lacks context')
    .argument('[claim]', 'the claim, in quotes')
    .option('--file <file>', 'plain text, CSV, TSV or JSON Lines; - for standard input')
    .option('--encoding <name>', ENCODING_HELP)
    .option('--json', 'print a line of JSON for each claim')
    .action(
      async (given: string | undefined, flags: { file?: string; encoding?: string; json?: boolean }) => {
        for (const { claim } of await readClaims(given, flags)) {
          const signals = await readSignals(cleanClaim(claim));
          await (flags.json ? printJson({ claim, ...signals }) : print(describe(claim, signals)));
        }
      },
    );
}

import type { Command } from 'commander';
import { Option } from 'commander';
import type { EvidenceSource } from '@/lib/check/evidence/types';
import type { SearchMode } from '@/lib/check/options';
import { SOURCES } from '@/lib/evidence/catalog';
import { createSource, missingFrom } from '@/lib/evidence/sources';
import { cleanKey, cleanUrl, type Endpoint } from '@/lib/models/endpoint';
import { InputError } from '@/lib/tables/decode';

export interface EvidenceFlags {
  evidence?: string[];
  evidenceUrl?: string;
  search: Exclude<SearchMode, 'off'>;
  withoutFactCheckers?: boolean;
}

const SOURCE_IDS = SOURCES.map(({ id }) => id).join(', ');

export function withEvidenceFlags(command: Command, extraSources = ''): Command {
  const collect = (text: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...text.toLowerCase().split(/\s*,\s*/),
  ];
  return command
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
    .option('--without-fact-checkers', 'leave out published fact-checks, which would give a label away');
}

export function chooseSources(
  ids: string[],
  { evidenceUrl }: EvidenceFlags,
  endpoint: Endpoint | null,
  model: string,
): EvidenceSource[] {
  if (evidenceUrl && ids.length !== 1 && !ids.includes('searxng'))
    throw new InputError('--evidence-url needs --evidence with one source, or with searxng.');
  return [...new Set(ids)].map((id) => {
    const info = SOURCES.find((source) => source.id === id);
    if (!info) throw new InputError(`There is no source “${id}”. Choose from ${SOURCE_IDS}.`);
    const ownUrl = evidenceUrl && (ids.length === 1 || id === 'searxng') ? cleanUrl(evidenceUrl).href : null;
    const config = {
      url: ownUrl ?? info.url,
      key: cleanKey((info.key && process.env[info.key.variable]) || ''),
    };
    const missing = missingFrom(info, config);
    if (missing)
      throw new InputError(
        `${info.name} needs ${missing === 'key' ? `a key: set ${info.key?.variable}` : '--evidence-url'}.`,
      );
    return createSource(info, config, endpoint && { endpoint, model });
  });
}

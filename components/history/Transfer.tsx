import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { csvFile } from '@/lib/sharing/csv';
import { type HistoryFile, historyFiles } from '@/lib/sharing/history-file';
import { claimReviewFile, datasetFile, latestVerdicts } from '@/lib/sharing/own-verdicts';
import type { KeptCheck } from '@/lib/storage/annotation';
import { getChecks, requestsBetween } from '@/lib/storage/history';
import { type HistoryFilter, matchingEntries } from '@/lib/storage/history-search';
import { wholeThreads } from '@/lib/storage/own-word';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { saveFile } from '../ui/save-file';
import { TextSetting } from '../ui/TextSetting';
import { useAction } from '../ui/use-action';
import { ImportHistory } from './ImportHistory';
import { damagedNote } from './ListEnd';

const BATCH = 1_000;

async function readMatching(filter: HistoryFilter): Promise<HistoryFile & { damaged: number }> {
  const ids = (await matchingEntries(filter)).map(({ id }) => id);
  const checks: KeptCheck[] = [];
  let damaged = ids.length;
  for (let at = 0; at < ids.length; at += BATCH) {
    const current = await getChecks(ids.slice(at, at + BATCH));
    damaged -= current.length;
    checks.push(...(await wholeThreads(current)));
  }
  // A request that belongs to no check has only a time and a model to match.
  const { from, to, model, ...others } = filter;
  const requests = Object.values(others).some(Boolean) ? [] : await requestsBetween(from, to);
  return { checks, damaged, requests: requests.filter((request) => !model || request.model === model) };
}

export function Transfer({ filter, settings }: { filter: HistoryFilter; settings: Settings }): ReactNode {
  const [status, setStatus] = useState('');
  const { run, problem, busy } = useAction();
  const report = (work: () => Promise<string>): Promise<void> => {
    setStatus('');
    return run(async () => setStatus(await work()));
  };

  function exporter<Chosen>(
    label: string,
    choose: (all: KeptCheck[]) => Chosen[],
    save: (chosen: Chosen[], requests: HistoryFile['requests']) => void,
  ): ReactNode {
    async function work(): Promise<string> {
      const { checks, requests, damaged } = await readMatching(filter);
      const chosen = choose(checks);
      if (chosen.length === 0 && (label !== 'JSON' || requests.length === 0))
        throw new Error(
          checks.length > 0
            ? t('None of these checks has your own verdict. Open one and give it yours.')
            : t('No check matches.'),
        );
      save(chosen, requests);
      const left = damaged > 0 ? damagedNote(damaged) : '';
      return `${plural(chosen.length, 'Exported {count} check.', 'Exported {count} checks.')} ${left}`;
    }
    return (
      <Button look="small" icon={Download} onClick={() => busy || report(work)}>
        {label}
      </Button>
    );
  }
  const all = (checks: KeptCheck[]): KeptCheck[] => checks;
  const saveJson = (checks: KeptCheck[], requests: HistoryFile['requests']): void => {
    for (const [at, file] of historyFiles({ checks, requests }).entries())
      saveFile(file, at > 0 ? `history-part-${at + 1}` : 'history', 'json');
  };

  return (
    <>
      <p className="text-muted">
        {t(
          'An export holds the checks that match the filters. JSON holds everything, and can be imported again.',
        )}
      </p>
      <div className="flex flex-wrap gap-2">
        {exporter('JSON', all, saveJson)}
        {exporter('CSV', all, (checks) => saveFile(csvFile(checks, settings), 'history', 'csv'))}
        <ImportHistory report={report} />
      </div>
      <p className="text-muted">{t('Checks with your own verdict also export in two other forms.')}</p>
      <div className="flex flex-wrap gap-2">
        {exporter(t('Dataset for “Test this model”'), latestVerdicts, (checks) =>
          saveFile(datasetFile(checks), 'dataset', 'jsonl'),
        )}
        {exporter('ClaimReview', latestVerdicts, (checks) =>
          saveFile(claimReviewFile(checks, settings), 'claim-review', 'json'),
        )}
      </div>
      <TextSetting
        label={t('Your organisation')}
        hint={t('A ClaimReview names it as the author.')}
        stored={settings.reviewer}
        onSave={(reviewer) => changeSettings({ reviewer })}
      />
      <TextSetting
        label={t('Parameters to keep in shared addresses')}
        hint={t(
          'A copy, CSV or ClaimReview gives a page’s canonical address. Where it has none, all after “?” is left out but for these names, such as id.',
        )}
        stored={settings.keptParameters.join(', ')}
        onSave={(names) => changeSettings({ keptParameters: names.match(/[^\s,;?&=]+/g) ?? [] })}
      />
      <p role="status" className="font-medium empty:hidden">
        {busy ? t('Working…') : status}
      </p>
      <Problem text={problem} />
    </>
  );
}

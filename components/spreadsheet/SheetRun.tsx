import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { plural, t } from '@/lib/locale/translate';
import { remainingClaims } from '@/lib/spreadsheet/check-table';
import { resultFile } from '@/lib/spreadsheet/result-file';
import { countRows } from '@/lib/spreadsheet/row-filter';
import type { Setup } from '@/lib/storage/from-settings';
import { stopBatch, useBatch } from '../stores/batch-store';
import { checkSheet, type OpenSheet } from '../stores/sheets-store';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { Progress } from '../ui/Progress';
import { Section } from '../ui/Section';
import { saveFile } from '../ui/save-file';
import { useAction } from '../ui/use-action';
import { Cost } from './Cost';
import { ResultRows } from './ResultRows';
import { titleOf } from './title';

async function download({ saved, table, results }: OpenSheet): Promise<void> {
  const { file, extension } = await resultFile(table, results);
  saveFile(file, saved.fileName.replace(/\.\w+$/, ''), extension);
}

/** A stored spreadsheet: its progress, its results so far, and what is left. */
export function SheetRun({ open, setup }: { open: OpenSheet; setup?: Setup }): ReactNode {
  const { saved, table, results } = open;
  const { running } = useBatch();
  const { run, problem, busy } = useAction();
  const isRunning = running !== null;
  const counts = useMemo(() => countRows(open.table, open.results), [open]);
  const total = table.entries.length - counts.skipped;
  const tasks = useMemo(
    () => (isRunning ? [] : remainingClaims(open.table, open.results)),
    [open, isRunning],
  );
  const failed = counts.error;
  const answered = results.size - failed;
  const otherModel =
    setup &&
    tasks.length > 0 &&
    [...results.values()].find(
      ({ model, assessment }) => !assessment.failure && model !== setup.checker.model,
    )?.model;
  const progress = [
    t('Checked: {done} of {total}.', { done: answered, total }),
    failed > 0 ? plural(failed, '{count} check failed.', '{count} checks failed.') : '',
  ].join(' ');

  const controls = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: starting and stopping remove the button that had the focus
  useEffect(() => {
    if (document.activeElement === document.body) controls.current?.focus();
  }, [isRunning]);

  return (
    <Section title={titleOf(saved)}>
      <div ref={controls} tabIndex={-1} className="space-y-3 outline-none">
        <p role="status" className={running ? 'text-sm text-muted' : 'font-medium'}>
          {!running && progress}
          {running &&
            (running.stop.signal.aborted
              ? t('Stopping once the checks under way have ended.')
              : t('Checking goes on while this tab is open. If you close it, you can resume later.'))}
        </p>
        {running && (
          <Progress
            text={progress}
            share={results.size / total}
            stop={running.stop.signal.aborted ? t('Stop now') : t('Stop')}
            onStop={stopBatch}
          />
        )}
        {setup && tasks.length > 0 && <Cost tasks={tasks} setup={setup} />}
        {otherModel && (
          <Notice>
            {t('Earlier rows were checked with another model, {model}.', { model: otherModel })}
          </Notice>
        )}
        <div className="flex flex-wrap gap-2">
          {setup && tasks.length > 0 && (
            <Button look="primary" onClick={() => checkSheet(saved, setup)}>
              {tasks.length > failed ? t('Resume') : t('Try the failed rows again')}
            </Button>
          )}
          <Button
            look={answered === total ? 'primary' : 'outline'}
            icon={Download}
            busy={busy}
            onClick={() => run(() => download(open))}
          >
            {results.size === total ? t('Download the results') : t('Download the results so far')}
          </Button>
        </div>
        <Problem text={problem} />
      </div>
      <ResultRows open={open} counts={counts} />
    </Section>
  );
}

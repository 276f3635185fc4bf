import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { type Dataset, readDataset, type Statement } from '@/lib/research/datasets/dataset';
import { sample } from '@/lib/research/datasets/sample';
import { evenSample, TRIAL_SIZE, trialSource } from '@/lib/research/datasets/trial';
import type { Setup } from '@/lib/storage/from-settings';
import { useTextFile } from '../files/use-text-file';
import { useBatch } from '../stores/batch-store';
import { startTest } from '../stores/model-test-store';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { Estimate } from './Estimate';

const SIZES = [60, TRIAL_SIZE, 240, 480, 1000];
// Stands for the claims until they are downloaded.
const TYPICAL: Statement = {
  id: '',
  statement: 'x'.repeat(110),
  label: 'true',
  possibility: null,
  context: null,
  evidence: [],
};

export function NewTest({ setup }: { setup: Setup }): ReactNode {
  const [own, setOwn] = useState<(Dataset & { title: string }) | null>(null);
  const [size, setSize] = useState(TRIAL_SIZE);
  const { running } = useBatch();
  const { run, problem, busy } = useAction();
  const file = useTextFile((bytes, title, answers) =>
    setOwn({ ...readDataset(bytes, title, answers), title }),
  );
  if (running) return null;
  const source = trialSource(setup.checker.options.searchMode !== 'off');
  const statements = own ? sample(own.statements, size) : Array<Statement>(size).fill(TYPICAL);
  const start = async (): Promise<void> =>
    own
      ? startTest({ name: own.name, statements }, own.title)
      : startTest(evenSample(await source.download(), size), source.title);
  return (
    <div className="space-y-2 rounded-md bg-sunken p-3">
      <label className="flex flex-wrap items-center gap-2">
        {t('Claims to take from {title}', { title: (own ?? source).title })}
        <select className="field w-24" value={size} onChange={({ target }) => setSize(Number(target.value))}>
          {SIZES.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      </label>
      <Estimate setup={setup} statements={statements} />
      <div className="flex flex-wrap gap-2">
        <Button look="primary" onClick={() => busy || run(start)}>
          {busy ? t('Starting…') : t('Start the test')}
        </Button>
        <FileButton look="outline" icon={FileUp} accept=".csv,.tsv,.jsonl,.json,.txt" onFile={file.open}>
          {t('Use my own file')}
        </FileButton>
      </div>
      {file.question}
      <Problem text={problem} />
      <p className="text-sm text-muted">
        {own
          ? t('Your file needs “statement” and “label”. An error rate needs both true and false claims.')
          : t(
              'They come from their authors’ page on GitHub, as many true as false. Newer models may have seen them in training, and do worse on fresh claims.',
            )}
      </p>
    </div>
  );
}

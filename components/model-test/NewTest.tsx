import { Download, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { today } from '@/lib/check/prompts';
import { type Dataset, readDataset } from '@/lib/evaluation/datasets/dataset';
import { downloadLiarNew } from '@/lib/evaluation/datasets/liar-new';
import { sample } from '@/lib/evaluation/datasets/sample';
import { estimateTokens } from '@/lib/evaluation/runs/answer';
import type { Setup } from '@/lib/jobs/setup';
import { costOf, dollars, knownPrice } from '@/lib/models/prices';
import { planFor } from '../stores/model-test-store';
import { Button } from '../ui/Button';
import { FileButton } from '../ui/FileButton';
import { count } from '../ui/format';
import { Notice } from '../ui/Notice';
import { useAction } from '../ui/use-action';

const SIZES = [50, 100, 200, 500, 1000];

type Source = Dataset & { title: string };

export function NewTest({ setup, onStart }: { setup: Setup; onStart: (chosen: Source) => void }): ReactNode {
  const [source, setSource] = useState<Source | null>(null);
  const [wanted, setWanted] = useState(200);
  const { run, problem, busy } = useAction();
  const load = (read: () => Promise<Uint8Array>, title: string): Promise<void> =>
    run(async () => setSource({ ...readDataset(await read(), title), title }));

  const statements = source ? sample(source.statements, wanted) : [];
  const tokens = estimateTokens(statements, planFor(setup, { name: 'other', date: today() }));
  const cost = costOf(tokens, knownPrice(setup.options.model.id));
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap gap-2">
        <Button
          look="outline"
          icon={Download}
          disabled={busy}
          onClick={() => load(() => downloadLiarNew(), 'LIAR-New')}
        >
          Download LIAR-New
        </Button>
        <FileButton look="outline" icon={FileUp} accept=".csv,.tsv,.jsonl,.json,.txt" onFile={load}>
          Use my own file
        </FileButton>
      </div>
      <p className="text-sm text-muted">
        LIAR-New comes from the authors’ page on GitHub. Your own CSV, TSV or JSON Lines file needs
        “statement” and “label”.
      </p>
      {problem && <Notice role="alert">{problem}</Notice>}
      {source && (
        <div className="space-y-2 rounded-md bg-sunken p-3">
          <label className="flex flex-wrap items-center gap-2">
            Claims to take from {source.title}
            <select
              className="field w-24"
              value={wanted}
              onChange={({ target }) => setWanted(Number(target.value))}
            >
              {SIZES.map((size) => (
                <option key={size}>{size}</option>
              ))}
            </select>
          </label>
          <p>
            {count(statements.length, 'claim')} will use about {count(tokens.input + tokens.output, 'token')}
            {cost === null ? '' : `, or ${dollars(cost)}`}. A model that reasons uses more.
          </p>
          <Button look="primary" onClick={() => onStart({ ...source, statements })}>
            Start the test
          </Button>
        </div>
      )}
    </div>
  );
}

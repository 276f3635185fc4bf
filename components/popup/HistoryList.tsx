import { type ReactNode, useState } from 'react';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord, CheckState } from '@/lib/storage/check-record';
import { useHistory } from '../stores/use-history';
import { Button } from '../ui/Button';
import { count } from '../ui/format';
import { Notice } from '../ui/Notice';
import { useAction } from '../ui/use-action';
import { HistoryRow } from './HistoryRow';

const PAGE_SIZE = 50;
const FILTERS = {
  '': 'All outcomes',
  true: 'True',
  false: 'False',
  abstain: 'No verdict',
  error: 'Not finished',
};

function ClearAll({ onConfirm }: { onConfirm: () => void }): ReactNode {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button onClick={() => setAsking(true)}>Clear all</Button>;
  return (
    <span className="flex items-center gap-1 text-sm">
      Delete every check?
      <Button look="small" onClick={onConfirm}>
        Delete all
      </Button>
      <Button autoFocus onClick={() => setAsking(false)}>
        Keep
      </Button>
    </span>
  );
}

export function HistoryList({ onOpen }: { onOpen: (record: CheckRecord) => void }): ReactNode {
  const [text, setText] = useState('');
  const [state, setState] = useState<CheckState | ''>('');
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { page, problem: unreadable } = useHistory({ text, state: state || undefined, limit });
  const { run, problem } = useAction();
  if (!page) return unreadable ? <Notice role="alert">{unreadable}</Notice> : null;
  if (page.records.length + page.damaged === 0 && !text && !state && !page.filtered) return null;

  return (
    <section className="space-y-2">
      <div className="flex items-center justify-between">
        <h2 className="font-semibold">History</h2>
        <ClearAll onConfirm={() => run(() => ask('clear', {}))} />
      </div>
      <div className="flex gap-2">
        <input
          type="search"
          aria-label="Search history"
          placeholder="Search"
          className="field"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <select
          aria-label="Filter by outcome"
          className="field w-36 shrink-0"
          value={state}
          onChange={(event) => setState(event.target.value as CheckState)}
        >
          {Object.entries(FILTERS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </div>
      {problem && <Notice role="alert">{problem}</Notice>}
      {page.damaged > 0 && (
        <Notice>{count(page.damaged, 'check')} could not be read. The others are unharmed.</Notice>
      )}
      {page.records.length === 0 ? (
        <p className="py-4 text-center text-muted">No check matches.</p>
      ) : (
        <ul className="panel divide-y divide-line overflow-hidden">
          {page.records.map((record) => (
            <HistoryRow
              key={record.id}
              record={record}
              onOpen={onOpen}
              onDelete={({ id }) => run(() => ask('remove', { id }))}
            />
          ))}
        </ul>
      )}
      {page.hasMore && (
        <Button className="w-full" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more
        </Button>
      )}
    </section>
  );
}

import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { cleanBaseUrl } from '@/lib/models/endpoint';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { requestAccess } from './host-access';
import type { Draft } from './use-connection-draft';

interface ModelFieldProps {
  draft: Draft;
  apiKey: string;
  /** The saved model is gone, so the list is fetched without a click. */
  retired: boolean;
  onChange: (model: string) => void;
}

export function ModelField({ draft, apiKey, retired, onChange }: ModelFieldProps): ReactNode {
  const [models, setModels] = useState<string[] | null>(null);
  const { run, problem, busy } = useAction();
  const listId = useId();
  const fetchList = (): Promise<string[]> =>
    ask('listModels', { provider: draft.preset.id, baseUrl: draft.baseUrl, key: apiKey });

  async function list(): Promise<void> {
    const access = requestAccess(cleanBaseUrl(draft.baseUrl, draft.preset));
    // Many servers answer without the permission, so the prompt is waited for only when needed.
    setModels(await fetchList().catch(() => access.then(fetchList)));
  }
  const listQuietly = useEffectEvent(() => fetchList().then(setModels, () => undefined));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the saved key arrives a moment after the form
  useEffect(() => {
    if (retired) listQuietly();
  }, [retired, apiKey]);

  const narrowed = models?.filter((id) => id.toLowerCase().includes(draft.model.toLowerCase())) ?? [];
  const offered = narrowed.length > 0 && !models?.includes(draft.model) ? narrowed : (models ?? []);
  return (
    <div className="space-y-2">
      <Field label={t('Model')}>
        {(control) => (
          <div className="flex gap-2">
            <input
              {...control}
              className="field"
              spellCheck={false}
              autoComplete="off"
              value={draft.model}
              onChange={(event) => onChange(event.target.value)}
            />
            <Button look="outline" busy={busy} aria-controls={listId} onClick={() => run(list)}>
              {t('List models')}
            </Button>
          </div>
        )}
      </Field>
      <div id={listId} className="flex max-h-36 flex-wrap gap-1.5 overflow-y-auto p-0.5 empty:hidden">
        {models?.length === 0 && (
          <p className="text-sm text-muted">{t('The server lists no chat models. Type an id.')}</p>
        )}
        {offered.map((id) => (
          <Button
            key={id}
            look="small"
            aria-pressed={id === draft.model}
            className="aria-pressed:border-accent"
            onClick={() => onChange(id)}
          >
            {id}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
    </div>
  );
}

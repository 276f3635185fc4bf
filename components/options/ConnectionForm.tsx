import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { msg, t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { isLoopback } from '@/lib/models/endpoint';
import { PRESETS } from '@/lib/models/presets';
import type { CheckRecord } from '@/lib/storage/check-record';
import type { Settings } from '@/lib/storage/settings';
import { whenEnded } from '../stores/live-checks';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { Notice } from '../ui/Notice';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { Active } from './Choice';
import { ConnectionResult } from './ConnectionResult';
import { accessSettled, requestAccess } from './host-access';
import { providerOfKey } from './key-prefixes';
import { ModelField } from './ModelField';
import { SecretInput } from './SecretInput';
import { type Edits, useConnectionDraft } from './use-connection-draft';

const TEST_CLAIM = msg('Paris is the capital of France.');

interface ConnectionFormProps {
  settings: Settings;
  /** What the form starts with, if not the saved connection. */
  initial?: Edits;
  modelRetired?: boolean;
  /** Set in the welcome steps, where one button tests the connection and saves it if it works. */
  onConnected?: (provider: string) => void;
  onSaved?: () => void;
}

export function ConnectionForm({
  settings,
  initial,
  modelRetired = false,
  onConnected,
  onSaved,
}: ConnectionFormProps): ReactNode {
  const { draft, key, hasProvider, hasTypedKey, isActive, pick, change, typeKey, bindKey, validate, save } =
    useConnectionDraft(settings, initial);
  const { run, problem, busy } = useAction();
  const { preset } = draft;
  // A note or a test says something only of the form as it then stood.
  const form = JSON.stringify([preset.id, draft.baseUrl, draft.model, key]);
  const [saved, setSaved] = useState(false);
  const [savedAside, setSavedAside] = useState('');
  const [trial, setTrial] = useState<{ form: string; record: CheckRecord } | null>(null);
  const status = saved && (isActive || !key) ? t('Saved') : '';

  async function test(): Promise<CheckRecord> {
    const connection = validate();
    await accessSettled(requestAccess(connection.baseUrl));
    const record = await ask('check', { claim: t(TEST_CLAIM), trial: connection });
    setTrial({ form, record });
    return record;
  }
  async function submit(): Promise<void> {
    if (onConnected && (await whenEnded(await test()))?.assessment.outcome === 'error') return;
    const access = onConnected ? Promise.resolve(true) : requestAccess(validate().baseUrl);
    const isInUse = await save();
    setSaved(isInUse);
    setSavedAside(isInUse ? '' : preset.editableUrl ? draft.baseUrl : preset.name);
    onConnected?.(preset.id);
    accessSettled(access).then(onSaved);
  }
  function forgetSave(): void {
    setSaved(false);
    setSavedAside('');
  }
  /** In the welcome steps, a key's prefix picks its provider. Elsewhere the user has picked one. */
  function enterKey(text: string): void {
    const suggested = onConnected && !preset.editableUrl && providerOfKey(text);
    if (!suggested || suggested === preset.id) typeKey(text);
    else pick(suggested, text);
  }

  const providerField = (
    <Field label={t('Provider')} hint={hasProvider && preset.hint && t(preset.hint)}>
      {(control) => (
        <select
          {...control}
          className="field"
          value={hasProvider ? preset.id : ''}
          onChange={(event) => pick(event.target.value)}
        >
          {!hasProvider && <option value="">{t('Choose one…')}</option>}
          {PRESETS.map(({ id, name }) => (
            <option key={id} value={id}>
              {t(name)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
  const asideNote = savedAside && (
    <Notice role="alert">
      {t(
        'Your change is kept for {server}. Another tab has chosen another model since, which stays in use.',
        { server: savedAside },
      )}
    </Notice>
  );
  if (!hasProvider)
    return (
      <form className="space-y-4" onChange={forgetSave}>
        {providerField}
        {asideNote}
      </form>
    );

  const unencrypted =
    key && /^http:/.test(draft.baseUrl) && URL.canParse(draft.baseUrl) && !isLoopback(draft.baseUrl);
  return (
    <form
      className="space-y-4"
      onChange={forgetSave}
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
    >
      {providerField}
      {preset.editableUrl && (
        <Field label={t('Base URL')}>
          {(control) => (
            <input
              {...control}
              className="field"
              inputMode="url"
              spellCheck={false}
              placeholder="https://example.com/v1"
              value={draft.baseUrl}
              onChange={(event) => change({ baseUrl: event.target.value })}
              onBlur={bindKey}
            />
          )}
        </Field>
      )}
      <Field
        label={t('API key')}
        hint={
          <>
            {preset.local
              ? t('Most local servers need none.')
              : t('It stays in this browser and goes only to this provider.')}{' '}
            {preset.keyPage && (
              <a className="link" href={preset.keyPage} target="_blank" rel="noreferrer">
                {t('Get a key')}
              </a>
            )}
          </>
        }
      >
        {(control) => (
          <SecretInput {...control} value={key} onChange={(event) => enterKey(event.target.value)} />
        )}
      </Field>
      {unencrypted && (
        <Notice>{t('This address is plain http, so others on the network could read your key.')}</Notice>
      )}
      <ModelField
        key={`${preset.id} ${draft.baseUrl}`}
        draft={draft}
        apiKey={key}
        retired={
          modelRetired &&
          !hasTypedKey &&
          preset.id === settings.provider &&
          draft.baseUrl === settings.connections[preset.id]?.baseUrl
        }
        onChange={(model) => change({ model })}
      />
      <Problem text={problem} />
      {asideNote}
      <div className="flex flex-wrap items-center gap-2">
        <Button look="primary" type="submit" busy={busy}>
          {onConnected ? t('Test the connection and go on') : t('Save')}
        </Button>
        {!onConnected && (
          <Button look="outline" busy={busy} onClick={() => run(test)}>
            {t('Test connection')}
          </Button>
        )}
        <p role="status" className="flex items-center gap-1 text-sm text-muted">
          {status && <Check size={15} aria-hidden />}
          {status}
        </p>
        {isActive && <Active />}
      </div>
      {trial?.form === form && <ConnectionResult record={trial.record} />}
    </form>
  );
}

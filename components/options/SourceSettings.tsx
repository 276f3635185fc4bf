import { type ReactNode, useState } from 'react';
import type { SourceInfo } from '@/lib/evidence/catalog';
import { plural, t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { cleanKey, cleanUrl } from '@/lib/models/endpoint';
import { saveKey, serviceOfSource } from '@/lib/storage/keys';
import type { Settings } from '@/lib/storage/settings';
import { sourceName } from '@/lib/wording/source-names';
import { announceSettings, changeSettings } from '../stores/settings-store';
import { useSavedKey } from '../stores/use-saved-key';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { Field } from '../ui/Field';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { useDraft } from '../ui/use-draft';
import { accessSettled, requestAccess } from './host-access';
import { SecretInput } from './SecretInput';

export function SourceSettings({ info, settings }: { info: SourceInfo; settings: Settings }): ReactNode {
  const { id, url } = info;
  const name = sourceName(info.id);
  const savedKey = useSavedKey(serviceOfSource(id), url) ?? '';
  const key = useDraft(savedKey, (typed) =>
    saveKey(serviceOfSource(id), url, cleanKey(typed)).then(announceSettings),
  );
  const cleaned = (typed: string): string => (typed.trim() ? cleanUrl(typed).href : '');
  const address = useDraft(settings.searxngUrl, (typed) => changeSettings({ searxngUrl: cleaned(typed) }));
  const [tested, setTested] = useState({ form: '', count: 0 });
  const { run, problem } = useAction();
  const on = settings.sources.includes(id);
  const formNow = (): string =>
    JSON.stringify([cleanKey(key.value), id === 'searxng' && cleaned(address.value)]);
  const isCurrent =
    on &&
    !problem &&
    key.value === savedKey &&
    address.value === settings.searxngUrl &&
    tested.form === formNow();

  const askAccess = (): Promise<boolean> => {
    const target = info.access ?? (id === 'searxng' ? cleaned(address.value) : url);
    return target ? requestAccess(target) : Promise.resolve(true);
  };
  async function toggle(checked: boolean): Promise<void> {
    if (checked) askAccess();
    await changeSettings(({ sources }) => ({
      sources: [...sources.filter((other) => other !== id), ...(checked ? [id] : [])],
    }));
  }
  async function test(): Promise<void> {
    setTested({ form: '', count: 0 });
    await Promise.all([accessSettled(askAccess()), key.commit(), address.commit()]);
    const count = await ask('testSource', { source: id });
    if (count === 0)
      throw new Error(t('It answered, and found nothing for a well-known claim. Check its own settings.'));
    setTested({ form: formNow(), count });
  }

  return (
    <div className="space-y-2 py-3">
      <div className="flex items-start justify-between gap-3">
        <Checkbox
          label={name}
          hint={t(info.about)}
          checked={on}
          onChange={(checked) => run(() => toggle(checked))}
        />
        {on && (
          <Button look="small" aria-label={t('Test {name}', { name })} onClick={() => run(test)}>
            {t('Test')}
          </Button>
        )}
      </div>
      <div className="space-y-2 ps-6">
        {on && info.key && (
          <Field
            label={t('{name} key', { name })}
            hint={
              <a className="link" href={info.key.page} target="_blank" rel="noreferrer">
                {t('Get a key')}
              </a>
            }
          >
            {(control) => (
              <SecretInput
                {...control}
                {...key.handlers}
                value={key.value}
                onChange={({ target }) => key.set(target.value)}
              />
            )}
          </Field>
        )}
        {on && id === 'searxng' && (
          <Field label={t('SearXNG address')} hint={t('Press Test to let Caveat reach it.')}>
            {(control) => (
              <input
                {...control}
                className="field"
                inputMode="url"
                {...address.handlers}
                value={address.value}
                onChange={({ target }) => address.set(target.value)}
              />
            )}
          </Field>
        )}
        <p role="status" className="text-sm font-medium empty:hidden">
          {isCurrent && plural(tested.count, 'It works: {count} result.', 'It works: {count} results.')}
        </p>
        <Problem text={problem ?? key.problem ?? address.problem} />
      </div>
    </div>
  );
}

import type { ReactNode } from 'react';
import { LEAST_WINDOW } from '@/lib/check/budget';
import { language, t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';
import { changeSettings } from '../stores/settings-store';
import { Checkbox } from '../ui/Checkbox';
import { Field } from '../ui/Field';
import { Problem } from '../ui/Problem';
import { TextSetting } from '../ui/TextSetting';
import { useAction } from '../ui/use-action';

const LANGUAGES =
  'ar bn zh cs da nl en fi fr de el he hi hu id it ja ko nb fa pl pt ro ru es sw sv th tr uk ur vi'.split(
    ' ',
  );

function languageOptions(): [tag: string, name: string][] {
  const names = new Intl.DisplayNames(language(), { type: 'language' });
  return LANGUAGES.map((tag): [string, string] => [tag, names.of(tag) ?? tag]).sort((a, b) =>
    a[1].localeCompare(b[1]),
  );
}

function WindowField({ settings }: { settings: Settings }): ReactNode {
  const model = settings.connections[settings.provider]?.model;
  if (!model) return null;
  async function save(typed: string): Promise<void> {
    const tokens = Number(typed.replace(/[\s.,'’](?=\d{3})/g, ''));
    if (!Number.isInteger(tokens) || (tokens !== 0 && tokens < LEAST_WINDOW))
      throw new Error(
        t('Give a whole number of at least {least}, or leave it empty.', { least: LEAST_WINDOW }),
      );
    await changeSettings(({ contextWindows }) => ({
      contextWindows: { ...contextWindows, [model as string]: tokens },
    }));
  }
  return (
    <TextSetting
      label={t('Context window')}
      hint={t(
        'How many tokens {model} reads at once. With more, it is sent more evidence. Leave it empty unless you know.',
        { model },
      )}
      maxLength={12}
      stored={String(settings.contextWindows[model] || '')}
      onSave={save}
    />
  );
}

export function Preferences({ settings }: { settings: Settings }): ReactNode {
  const { run, problem } = useAction();
  return (
    <>
      <Field label={t('Explanation language')}>
        {(control) => (
          <select
            {...control}
            className="field"
            value={settings.language}
            onChange={({ target }) => run(() => changeSettings({ language: target.value }))}
          >
            <option value="">{t('Same as the browser')}</option>
            {languageOptions().map(([tag, name]) => (
              <option key={tag} value={tag}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <TextSetting
        label={t('Home region')}
        hint={t(
          'Models tend to assume the United States. A claim that names no country is taken to be about this place.',
        )}
        maxLength={80}
        placeholder={t('For example: Ireland')}
        stored={settings.region}
        onSave={(region) => changeSettings({ region })}
      />
      <Checkbox
        label={t('Use page context without asking')}
        hint={t('When a claim needs it, up to 2,000 characters from around the selection are sent too.')}
        checked={settings.autoContext}
        onChange={(autoContext) => run(() => changeSettings({ autoContext }))}
      />
      <WindowField settings={settings} />
      <Problem text={problem} />
    </>
  );
}

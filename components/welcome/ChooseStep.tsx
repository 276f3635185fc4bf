import { ArrowLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { browser } from 'wxt/browser';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { signInToOpenRouter } from '@/lib/models/openrouter-sign-in';
import { findPreset, IN_BROWSER, ON_DEVICE } from '@/lib/models/presets';
import { megabytes } from '@/lib/on-device/model-files';
import { saveKey } from '@/lib/storage/keys';
import type { Settings } from '@/lib/storage/settings';
import { onDeviceFigures } from '@/lib/wording/on-device-record';
import { BrowserChoice } from '../options/BrowserChoice';
import { ConnectionForm } from '../options/ConnectionForm';
import { findLocalServer } from '../options/LocalServerFinder';
import { draftOf, type Edits } from '../options/use-connection-draft';
import type { Weights } from '../options/use-weights';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

interface ChooseStepProps {
  settings: Settings;
  checker: Weights;
  /** Its model may still be downloading. */
  onChosen: (provider: string) => void;
}

export function ChooseStep({ settings, checker, onChosen }: ChooseStepProps): ReactNode {
  const [draft, setDraft] = useState<Edits | null>(null);
  const [waitingFor, setWaitingFor] = useState('');
  const { run, problem, busy } = useAction();

  async function noKey(): Promise<void> {
    await (checker.ready
      ? changeSettings({ provider: ON_DEVICE })
      : checker.fetch({ from: settings.provider, withSearch: false }));
    onChosen(ON_DEVICE);
  }
  async function signIn(): Promise<void> {
    const router = draftOf(settings, { provider: 'openrouter' });
    const key = await signInToOpenRouter(browser.identity.getRedirectURL(), (url) =>
      browser.identity.launchWebAuthFlow({ url, interactive: true }),
    );
    await saveKey(router.preset.id, router.baseUrl, key);
    const offered = await ask('listModels', {
      provider: router.preset.id,
      baseUrl: router.baseUrl,
      key,
    }).catch(() => []);
    const usual = `openai/${findPreset('openai')?.defaultModel}`;
    setDraft({
      provider: router.preset.id,
      model: router.model ? undefined : offered.find((id) => id === usual),
    });
  }
  const way = (title: string, about: string, work: () => unknown): ReactNode => (
    <li>
      <button
        type="button"
        className="flex w-full items-center gap-3 rounded-md border border-line px-4 py-2.5 text-start hover:bg-sunken"
        onClick={() => {
          setWaitingFor(title);
          run(work);
        }}
      >
        <span className="min-w-0 flex-1">
          <span className="block text-md font-semibold">{title}</span>{' '}
          <span className="block text-sm text-muted">
            {busy && waitingFor === title ? t('Working…') : about}
          </span>
        </span>
        <ChevronRight size={18} className="shrink-0 text-muted" aria-hidden />
      </button>
    </li>
  );

  if (draft)
    return (
      <>
        <Button autoFocus icon={ArrowLeft} className="-ms-2" onClick={() => setDraft(null)}>
          {t('Other ways')}
        </Button>
        <ConnectionForm settings={settings} initial={draft} onConnected={onChosen} />
      </>
    );
  return (
    <>
      <ul className="space-y-2">
        {way(
          t('No key (a download of {size} MB)', { size: megabytes(checker.size) }),
          t(
            'Free, and judged on this device. In a test it answered {answered}% of English claims, and {wrong}% of those wrongly.',
            onDeviceFigures(),
          ),
          noKey,
        )}
        {way(
          t('I have a key'),
          t('Your provider sees each claim and bills you for it. Unmeasured until you test your model.'),
          () => setDraft({ provider: 'openai' }),
        )}
        {way(
          t('Sign in with OpenRouter'),
          t(
            'Many models on prepaid credit. OpenRouter and the model’s host see each claim. Unmeasured until you test one.',
          ),
          signIn,
        )}
        {way(
          t('A server on this computer'),
          t('Ollama, LM Studio or llama.cpp. Free and private. Unmeasured until you test your model.'),
          async () => setDraft(await findLocalServer(settings)),
        )}
      </ul>
      <Problem text={problem} />
      <BrowserChoice settings={settings} onChosen={() => onChosen(IN_BROWSER)} />
    </>
  );
}

import { lazy, type ReactNode, Suspense, useState } from 'react';
import { msg, t } from '@/lib/locale/translate';
import { findPreset, IN_BROWSER, ON_DEVICE } from '@/lib/models/presets';
import type { Settings } from '@/lib/storage/settings';
import { onDeviceRecord } from '@/lib/wording/on-device-record';
import { useSettings } from '../stores/settings-store';
import { useLatestCheck } from '../stores/use-latest-check';
import { Logo } from '../ui/Logo';
import { Problem } from '../ui/Problem';
import { Section } from '../ui/Section';
import { BandField } from './BandField';
import { BrowserChoice } from './BrowserChoice';
import { ConnectionForm } from './ConnectionForm';
import { EvidenceSettings } from './EvidenceSettings';
import { LocalServerFinder } from './LocalServerFinder';
import { OnDeviceChoice } from './OnDeviceChoice';
import { Preferences } from './Preferences';
import { PromptEditor } from './PromptEditor';
import { Samples } from './Samples';
import { SettingsTransfer } from './SettingsTransfer';
import { SiteListSettings } from './SiteListSettings';
import type { Edits } from './use-connection-draft';
import { WaitingClaim } from './WaitingClaim';

const ModelTest = lazy(() => import('../model-test/ModelTest'));
const TestReports = lazy(() => import('../model-test/TestReports'));

const SECTIONS = {
  model: msg('Connect a model'),
  prompts: msg('Prompts'),
  'no-key': msg('Without a key'),
  evidence: msg('Evidence'),
  sites: msg('Sites'),
  answers: msg('Answers'),
  try: msg('Try it'),
  test: msg('Test this model'),
  transfer: msg('Export and import'),
  researchers: msg('For researchers'),
};

function Sections({ settings }: { settings: Settings }): ReactNode {
  const latest = useLatestCheck();
  const [found, setFound] = useState<Edits>();
  const [saves, setSaves] = useState(0);
  const [firstProvider] = useState(settings.provider);
  const wentKeyless =
    settings.provider !== firstProvider && [ON_DEVICE, IN_BROWSER].includes(settings.provider);
  const onDevice = settings.provider === ON_DEVICE;
  const section = (id: keyof typeof SECTIONS, content: ReactNode, folded = false): ReactNode => (
    <Section key={id} id={id} title={t(SECTIONS[id])} folded={folded}>
      {content}
    </Section>
  );
  const usesPrompts = settings.provider !== '' && !onDevice;
  const model = section(
    'model',
    <>
      {!findPreset(settings.provider) && (
        <p className="text-muted">
          {onDevice && t('The on-device checker is in use. Saving a model here takes its place.')}
          {settings.provider === IN_BROWSER &&
            t('The browser’s model is in use. Saving a model here takes its place.')}
          {!settings.provider &&
            t('No model is in use yet. Connect one here, or choose one that needs no key.')}
        </p>
      )}
      <ConnectionForm
        key={JSON.stringify(found)}
        settings={settings}
        initial={found}
        modelRetired={latest?.assessment.failure?.kind === 'model-not-found'}
        onSaved={() => setSaves((count) => count + 1)}
      />
      <LocalServerFinder settings={settings} onFound={setFound} />
    </>,
  );
  const prompts = section(
    'prompts',
    <>
      <p className="text-sm text-muted">
        {!usesPrompts && `${t('Only a language model is sent these, and none is in use.')} `}
        {t(
          'These follow Pelrine et al. (2023) in our own wording. {statement} stands for the claim and is required. You may also use {date}, {language}, {region}, {context}, {passages} and {image}.',
        )}
      </p>
      <PromptEditor name="gate" settings={settings} isUsed={usesPrompts} />
      <PromptEditor name="explain" settings={settings} isUsed={usesPrompts} />
    </>,
    !usesPrompts,
  );
  const keyless = [
    <OnDeviceChoice key={ON_DEVICE} settings={settings} />,
    <BrowserChoice key={IN_BROWSER} settings={settings} />,
  ];
  const noKey = section('no-key', firstProvider === IN_BROWSER ? keyless.toReversed() : keyless);
  // What was in use when the page opened comes first. Nothing moves under the user's hands after that.
  const [first, second, third] = findPreset(firstProvider)
    ? [model, prompts, noKey]
    : [noKey, model, prompts];
  return (
    <>
      <WaitingClaim attempt={saves > 0 || wentKeyless ? `${saves} ${wentKeyless}` : null} />
      <div className="grid gap-4 wide:grid-cols-2 *:min-w-0">
        {first}
        {second}
      </div>
      {third}
      {section('evidence', <EvidenceSettings settings={settings} />)}
      {section('sites', <SiteListSettings settings={settings} />)}
      {section('answers', <Preferences settings={settings} />)}
      {section('try', <Samples inEnglish={onDevice} />)}
      {section(
        'test',
        onDevice ? (
          <p>{onDeviceRecord()}</p>
        ) : (
          <Suspense>
            <ModelTest settings={settings} />
          </Suspense>
        ),
        true,
      )}
      {section('transfer', <SettingsTransfer settings={settings} />, true)}
      {section(
        'researchers',
        <>
          <BandField settings={settings} />
          {usesPrompts && (
            <Suspense>
              <TestReports settings={settings} />
            </Suspense>
          )}
        </>,
        true,
      )}
    </>
  );
}

export function Options(): ReactNode {
  const { settings, problem } = useSettings();
  return (
    <main className="mx-auto max-w-260 space-y-4 px-4 py-5">
      <header className="flex flex-wrap items-center gap-x-6 gap-y-2">
        <h1 className="me-auto flex items-center gap-2.5 font-serif text-lg font-semibold">
          <Logo size={28} />
          {t('Caveat settings')}
        </h1>
        <nav className="flex flex-wrap gap-x-4 text-sm *:py-0.75">
          {Object.entries(SECTIONS).map(([id, title]) => (
            <a key={id} className="link" href={`#${id}`}>
              {t(title)}
            </a>
          ))}
          <a className="link" href="/record.html">
            {t('Full history')}
          </a>
        </nav>
      </header>
      <Problem text={problem} />
      {settings && <Sections settings={settings} />}
    </main>
  );
}

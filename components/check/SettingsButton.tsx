import { Download, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ErrorKind } from '@/lib/check/failure-codes';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { Button } from '../ui/Button';

const MENDED_IN_SETTINGS: ErrorKind[] = [
  'not-configured',
  'invalid-prompt',
  'auth',
  'network',
  'origin-refused',
  'model-not-found',
  'no-images',
  'bad-request',
  'bad-response',
  'on-device',
];

/** Leads to where a failure, or the want of a language, is mended. */
export function SettingsButton({
  kind,
  className,
}: {
  kind: ErrorKind | 'language';
  className?: string;
}): ReactNode {
  if (kind !== 'language' && !MENDED_IN_SETTINGS.includes(kind)) return null;
  const section = kind === 'language' || kind === 'on-device' ? 'no-key' : 'model';
  const label = { language: t('Add other languages'), 'model-not-found': t('Choose from the live list') }[
    kind as string
  ];
  // The options page may already be at that fragment, and would then not move.
  const open = (): unknown => document.getElementById(section)?.focus() ?? ask('openOptions', { section });
  return (
    <Button
      look="small"
      className={className}
      icon={kind === 'language' ? Download : Settings}
      onClick={open}
    >
      {label ?? t('Open settings')}
    </Button>
  );
}

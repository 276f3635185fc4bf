import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { Button } from '../ui/Button';
import { TextPrompt } from '../ui/TextPrompt';

interface RewriteProps {
  label: string;
  limit: number;
  text: string;
  /** Called with nothing once the text is sent or discarded. */
  onText: (text?: string) => void;
  onSubmit: (text: string) => Promise<unknown>;
}

/** Changes some words of a check where they stand. */
export function Rewrite({ onSubmit, ...field }: RewriteProps): ReactNode {
  return (
    <TextPrompt
      {...field}
      autoFocus
      action={t('Check')}
      onSubmit={(text) => onSubmit(text).then(() => field.onText())}
    >
      <Button onClick={() => field.onText()}>{t('Discard the change')}</Button>
    </TextPrompt>
  );
}

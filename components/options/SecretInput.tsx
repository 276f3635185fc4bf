import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { Button } from '../ui/Button';

export function SecretInput(props: ComponentProps<'input'>): ReactNode {
  const [visible, setVisible] = useState(false);
  return (
    <div className="flex gap-1">
      <input
        {...props}
        type={visible ? 'text' : 'password'}
        className="field"
        autoComplete="off"
        spellCheck={false}
      />
      <Button
        icon={visible ? EyeOff : Eye}
        aria-label={visible ? t('Hide') : t('Show')}
        onClick={() => setVisible(!visible)}
      />
    </div>
  );
}

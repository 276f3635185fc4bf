import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { Field } from '../ui/Field';

const LONGEST_OPTION = 60;

interface NumberChoiceProps {
  label: string;
  value: number | null;
  options: [value: number, text: string][];
  onChange: (value: number) => void;
}

export function NumberChoice({ label, value, options, onChange }: NumberChoiceProps): ReactNode {
  return (
    <Field label={label}>
      {(control) => (
        <select
          {...control}
          className="field w-60 max-w-full truncate"
          value={value ?? ''}
          onChange={({ target }) => onChange(Number(target.value))}
        >
          {value === null && <option value="">{t('Choose one')}</option>}
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text.slice(0, LONGEST_OPTION)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

import { type ReactNode, useId } from 'react';

interface CheckboxProps {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, checked, onChange }: CheckboxProps): ReactNode {
  const hintId = useId();
  return (
    <div>
      <label className="flex min-h-6 w-fit items-center gap-2 font-medium">
        <input
          type="checkbox"
          className="size-4 accent-accent"
          aria-describedby={hintId}
          checked={checked}
          onChange={({ target }) => onChange(target.checked)}
        />
        {label}
      </label>
      <p id={hintId} className="ps-6 text-sm text-muted">
        {hint}
      </p>
    </div>
  );
}

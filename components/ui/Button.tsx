import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const LOOKS = {
  primary: 'border-accent bg-accent px-3.5 py-1.5 text-base text-on-accent enabled:hover:opacity-90',
  outline: 'border-edge px-3 py-1.5 text-base text-ink enabled:hover:bg-sunken',
  small: 'border-line bg-surface px-2 py-1 text-sm text-accent enabled:hover:bg-sunken',
  quiet: 'border-transparent px-2 py-1 text-sm text-muted enabled:hover:bg-sunken enabled:hover:text-ink',
};

interface ButtonProps extends ComponentProps<'button'> {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

export function Button({
  look = 'quiet',
  icon: Icon,
  className = '',
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      title={props['aria-label']}
      {...props}
      className={`inline-flex min-h-7 max-w-full shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium disabled:opacity-50 ${LOOKS[look]} ${className}`}
    >
      {Icon && <Icon size={15} className="shrink-0" aria-hidden />}
      {children}
    </button>
  );
}

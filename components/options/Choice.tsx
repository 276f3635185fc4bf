import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';

export function Active({ label = t('Active') }: { label?: string }): ReactNode {
  return (
    <span className="flex items-center gap-1 text-sm font-medium text-true">
      <CircleCheck size={14} aria-hidden />
      {label}
    </span>
  );
}

interface ChoiceProps {
  title: string;
  about: string;
  inUse: boolean;
  children: ReactNode;
}

/** One of the ways to get a model. */
export function Choice({ title, about, inUse, children }: ChoiceProps): ReactNode {
  return (
    <div className="space-y-3">
      <div>
        <div className="flex flex-wrap items-center gap-x-3">
          <h3 className="text-md font-semibold">{title}</h3>
          {inUse && <Active />}
        </div>
        <p className="text-muted">{about}</p>
      </div>
      {children}
    </div>
  );
}

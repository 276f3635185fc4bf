import { type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

interface NoticeProps {
  icon?: LucideIcon;
  role?: 'alert';
  children: ReactNode;
}

export function Notice({ icon: Icon = TriangleAlert, role, children }: NoticeProps): ReactNode {
  return (
    <div role={role} className="flex gap-2 rounded-md bg-warn-soft px-2.5 py-2 text-sm text-warn">
      <Icon size={15} className="mt-0.5 shrink-0" aria-hidden />
      <div className="min-w-0 flex-1 space-y-1.5 wrap-anywhere">{children}</div>
    </div>
  );
}

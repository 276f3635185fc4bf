import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { CheckView } from '../check/CheckView';
import { Button } from '../ui/Button';
import { Logo } from '../ui/Logo';
import { FRAME_CLASSES, type Shell } from './shell';

export function Card({ shell }: { shell: Shell }): ReactNode {
  const record = useStore(shell.store, (state) => state.record);
  if (!record) return null;
  return (
    <div role="dialog" aria-label="Caveat" lang="en" tabIndex={-1} className={FRAME_CLASSES}>
      <header className="flex items-center gap-2 ps-4 pe-2 pt-2 pb-1.5">
        <Logo size={16} />
        <span className="flex-1 text-sm font-semibold text-muted">Caveat</span>
        <Button icon={X} aria-label="Close" onClick={shell.close} />
      </header>
      <div className="overflow-y-auto overscroll-contain px-4 pb-3">
        <CheckView record={record} onFollowUp={() => shell.host.focus()} />
      </div>
    </div>
  );
}

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckView } from '../check/CheckView';
import { useCard } from '../stores/card-store';
import { Button } from '../ui/Button';
import { Logo } from '../ui/Logo';

interface CardProps {
  onClose: () => void;
  /** The button that had the focus is gone. */
  onRefocus: () => void;
}

export function Card({ onClose, onRefocus }: CardProps): ReactNode {
  const record = useCard((state) => state.record);
  if (!record) return null;
  return (
    <div
      role="dialog"
      aria-label="Caveat"
      lang="en"
      tabIndex={-1}
      className="panel flex max-h-[min(600px,100vh-24px)] flex-col font-sans text-base text-ink shadow-[0_10px_36px_rgb(0_0_0/0.2),0_1px_4px_rgb(0_0_0/0.12)] outline-none"
    >
      <header className="flex items-center gap-2 ps-4 pe-2 pt-2 pb-1.5">
        <Logo size={16} />
        <span className="flex-1 text-sm font-semibold text-muted">Caveat</span>
        <Button icon={X} aria-label="Close" onClick={onClose} />
      </header>
      <div className="overflow-y-auto overscroll-contain px-4 pb-3">
        <CheckView record={record} onFollowUp={onRefocus} />
      </div>
    </div>
  );
}

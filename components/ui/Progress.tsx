import type { MouseEvent, ReactNode } from 'react';
import { Button } from './Button';

interface ProgressProps {
  text: string;
  /** A fraction of 1. */
  share: number;
  stop: string;
  onStop: (event: MouseEvent) => void;
}

export function Progress({ text, share, stop, onStop }: ProgressProps): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <label className="min-w-0 flex-1 text-sm text-muted tabular-nums">
        {text}
        <progress className="bar mt-1" value={share || 0} />
      </label>
      <Button look="small" onClick={onStop}>
        {stop}
      </Button>
    </div>
  );
}

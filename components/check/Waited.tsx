import { type ReactNode, useEffect, useState } from 'react';
import { plural } from '@/lib/locale/translate';

const LONG_WAIT_SECONDS = 5;

/** The seconds since a check began, once they are many. A timer is not announced as it changes. */
export function Waited({ since }: { since: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 1_000);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.floor((now - since) / 1_000);
  return (
    seconds >= LONG_WAIT_SECONDS && (
      <span role="timer" className="text-sm text-muted tabular-nums">
        {plural(seconds, '{count} second so far', '{count} seconds so far')}
      </span>
    )
  );
}

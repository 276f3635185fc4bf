import type { ReactNode } from 'react';

/** Drawn inline, since a card may not load files from the extension. */
export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 128 128" aria-hidden="true" className="shrink-0">
      <rect width="128" height="128" rx="28" fill="#1f3a7a" />
      <g fill="none" strokeLinecap="round">
        <path d="M57 33a34 34 0 1 0 27 52" stroke="#fff" strokeWidth="17" />
        <path d="M92 22v40M74.7 32l34.6 20M74.7 52l34.6-20" stroke="#ffc24b" strokeWidth="10" />
      </g>
    </svg>
  );
}

import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { type CheckRecord, siteOf } from '@/lib/storage/check-record';

export function PageLink({ record: { page } }: { record: CheckRecord }): ReactNode {
  if (!page || !/^https?:/.test(page.url)) return null;
  return (
    <a
      href={page.url}
      target="_blank"
      rel="noreferrer"
      title={page.title}
      className="link flex min-h-6 min-w-0 items-center gap-1"
    >
      <span className="truncate">Go to {siteOf(page)}</span>
      <ExternalLink size={12} className="shrink-0" aria-hidden />
    </a>
  );
}

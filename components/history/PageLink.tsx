import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { type CheckRecord, passageLink, siteOf } from '@/lib/storage/check-record';

export function PageLink({ record }: { record: CheckRecord }): ReactNode {
  const [page, link] = [record.page, passageLink(record)];
  if (!page || !link) return null;
  return (
    <a
      href={link}
      target="_blank"
      rel="noreferrer"
      title={page.title}
      className="link flex min-h-6 min-w-0 items-center gap-1"
    >
      <span className="truncate">{t('Go to {site}', { site: siteOf(page) })}</span>
      <ExternalLink size={12} className="shrink-0" aria-hidden />
    </a>
  );
}

import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { language, t } from '@/lib/check/translate';
import { localise } from '@/lib/page/localise';
import '../theme.css';

export function mountPage(page: ReactNode, title = 'Caveat'): void {
  localise();
  document.documentElement.lang = language();
  document.title = t(title);
  createRoot(document.getElementById('root') as HTMLElement).render(page);
}

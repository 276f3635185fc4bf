import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { localise } from '@/lib/locale/localise';
import { language, t } from '@/lib/locale/translate';
import { keepFocus } from './keep-focus';
import '../theme.css';

export function mountPage(page: ReactNode, title = 'Caveat'): void {
  localise();
  document.documentElement.lang = language();
  document.title = t(title);
  keepFocus();
  createRoot(document.getElementById('root') as HTMLElement).render(page);
}

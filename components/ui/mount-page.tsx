import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import '../theme.css';

export function mountPage(page: ReactNode): void {
  createRoot(document.getElementById('root') as HTMLElement).render(page);
}

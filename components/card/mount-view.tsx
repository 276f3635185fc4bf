import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Card } from './Card';
import { shared } from './shell';

export function mountView(): void {
  const shell = shared.caveatShell;
  if (!shell || shell.hasView) return;
  shell.hasView = true;
  flushSync(() => createRoot(shell.host.mount).render(<Card shell={shell} />));
  shell.host.focus();
}

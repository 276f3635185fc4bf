import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface SectionProps {
  title: string;
  /** For what most readers never need. Its content loads when it is first opened. */
  folded?: boolean;
  children: ReactNode;
}

export function Section({ title, folded, children }: SectionProps): ReactNode {
  const [opened, setOpened] = useState(false);
  const heading = <h2 className="text-lg font-semibold">{title}</h2>;
  if (!folded) {
    return (
      <section className="panel space-y-4 p-5">
        {heading}
        {children}
      </section>
    );
  }
  return (
    <details className="panel group" onToggle={() => setOpened(true)}>
      <summary className="flex list-none items-center justify-between rounded-lg p-5">
        {heading}
        <ChevronRight size={18} className="text-muted group-open:rotate-90" aria-hidden />
      </summary>
      <div className="space-y-4 px-5 pb-5">{opened && children}</div>
    </details>
  );
}

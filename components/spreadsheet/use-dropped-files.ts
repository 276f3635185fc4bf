import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files that are dropped anywhere on the page. Returns whether some are being dragged over it. */
export function useDroppedFiles(onDrop: (files: File[]) => void): boolean {
  // A drag enters the next element before it leaves the last.
  const [depth, setDepth] = useState(0);
  const take = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    function on(
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      act?: (data: DataTransfer) => void,
    ): void {
      function listener(event: DragEvent): void {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // The browser would open the file in this tab, and so end a check.
        event.preventDefault();
        act?.(event.dataTransfer);
      }
      window.addEventListener(type, listener, { signal: listening.signal });
    }
    on('dragenter', () => setDepth((before) => before + 1));
    on('dragleave', () => setDepth((before) => Math.max(0, before - 1)));
    on('dragover');
    on('drop', ({ files }) => {
      setDepth(0);
      take([...files]);
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}

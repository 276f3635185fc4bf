import { useEffect, useEffectEvent } from 'react';

/** Takes the files that are dropped anywhere on the page, which the browser would otherwise open in its place. */
export function useDrop(onFiles: (files: File[]) => void): void {
  const dropped = useEffectEvent(onFiles);
  useEffect(() => {
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') dropped([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

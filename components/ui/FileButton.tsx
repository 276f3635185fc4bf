import type { ComponentProps, ReactNode } from 'react';
import { assertFileSize } from '@/lib/documents/decode';
import type { Button } from './Button';
import { FilesButton } from './FilesButton';

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept: string;
  /** `read` rejects for a file past the size limit. */
  onFile: (read: () => Promise<Uint8Array>, name: string) => void;
}

export function FileButton({ onFile, ...button }: FileButtonProps): ReactNode {
  function choose([file]: File[]): void {
    if (!file) return;
    onFile(async () => {
      assertFileSize(file.size);
      return new Uint8Array(await file.arrayBuffer());
    }, file.name);
  }
  return <FilesButton {...button} onFiles={choose} />;
}

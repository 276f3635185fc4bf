import { type ComponentProps, type ReactNode, useRef } from 'react';
import { assertFileSize } from '@/lib/documents/decode';
import { Button } from './Button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept: string;
  /** `read` rejects for a file past the size limit. */
  onFile: (read: () => Promise<Uint8Array>, name: string) => void;
}

export function FileButton({ accept, onFile, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (!file) return;
          onFile(async () => {
            assertFileSize(file.size);
            return new Uint8Array(await file.arrayBuffer());
          }, file.name);
          // Lets the same file be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

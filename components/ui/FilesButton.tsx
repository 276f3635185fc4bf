import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Button } from './Button';

interface FilesButtonProps extends ComponentProps<typeof Button> {
  accept: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

/** Hands over the chosen files unread, as a drop does. */
export function FilesButton({ accept, multiple, onFiles, ...button }: FilesButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={accept}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Lets the same file be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

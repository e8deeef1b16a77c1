import { type ReactElement, useRef } from 'react';
import { Button, type ButtonProps } from './Button';

type Props = ButtonProps & { accept?: string; multiple?: boolean; onFiles(files: File[]): void };

export function FileButton({ accept, multiple, onFiles, ...button }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise the same file could not be picked twice running.
          target.value = '';
        }}
      />
    </>
  );
}

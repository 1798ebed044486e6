import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props extends ComponentProps<typeof Button> {
  /** The `data-testid` of the input. */
  hook: string;
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ hook, accept, multiple, onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        data-testid={hook}
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // So that choosing the same file again, once it has been corrected, is a change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

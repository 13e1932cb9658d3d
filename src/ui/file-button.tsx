import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';

interface FileButtonProps {
  label: string;
  accept?: string;
  onPick: (file: File) => void;
}

export function FileButton({ label, accept, onPick }: FileButtonProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  // The page may have been left while the picker was open, and then the ref is empty.
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) onPick(file);
    // Else picking the same file again would not count as a change.
    input.value = '';
  };
  return (
    <>
      <Button label={label} icon="install" onPress={() => picker.current!.click()} />
      <input ref={picker} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}

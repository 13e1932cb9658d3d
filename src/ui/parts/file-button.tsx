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
  const take = (): void => {
    const file = picker.current!.files?.[0];
    if (file) onPick(file);
    // Else picking the same file again would not count as a change.
    picker.current!.value = '';
  };
  return (
    <>
      <Button label={label} icon="install" onPress={() => picker.current!.click()} />
      <input ref={picker} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';

interface PanelProps {
  title: string;
  children: ComponentChildren;
  /** What lies over the body, or below it. */
  onTop: ComponentChildren;
  onClose: () => void;
}

/** A page over the whole screen. As a modal dialog, the browser keeps the focus inside it and gives it back. */
export function Panel({ title, children, onTop, onClose }: PanelProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      class="panel"
      aria-label={title}
      ref={ref}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <header>
        <Button label="Back" icon="back" look="round" onPress={onClose} />
        <h1>{title}</h1>
      </header>
      <div class="panel-body" role="group" aria-label={title} tabIndex={0}>
        {children}
      </div>
      {onTop}
    </dialog>
  );
}

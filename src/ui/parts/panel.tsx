import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { UnsavedNotice } from './unsaved-notice.tsx';

interface PanelProps {
  title: string;
  children: ComponentChildren;
  onClose: () => void;
}

/** A page over the whole screen. As a modal dialog, the browser keeps the focus inside it and gives it back. */
export function Panel({ title, children, onClose }: PanelProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog class="panel" aria-label={title} ref={dialog} onClose={onClose}>
      <header>
        <Button label="Back" icon="back" look="round" onPress={() => dialog.current!.close()} />
        <h1>{title}</h1>
      </header>
      <div class="panel-body" role="group" aria-label={title} tabIndex={0}>
        {children}
      </div>
      <UnsavedNotice />
      <Notice />
    </dialog>
  );
}

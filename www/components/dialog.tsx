// The modal box that every dialog is drawn in.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "./context.ts";

interface Props {
  title: string;
  children: ComponentChildren;
  /** What stands beside Close. */
  footer?: ComponentChildren;
  /** By default a click outside closes the dialog. With "closerequest", only Escape and Close do. */
  closedby?: "any" | "closerequest";
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, children, footer, closedby = "any" }: Props): JSX.Element {
  const { dialogs, settings } = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      closedby={closedby}
      onClose={() => dialog.current && dialogs.close()}
    >
      <h2 id="dialog-title">{title}</h2>
      {children}
      <footer>
        {footer}
        <button onClick={dialogs.close}>{settings.words.page.close}</button>
      </footer>
    </dialog>
  );
}

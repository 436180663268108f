// Text fields for numbers, such as a board's rows and columns.
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../common/words/index.ts";
import { useApp } from "./context.ts";

interface Props {
  fields: { id: string; label?: string; value: number | undefined }[];
  /** What each field's text must match. */
  pattern: RegExp;
  /** What to say of a text that does not. */
  complaint: (text: string) => Message;
  onChange: (values: (number | undefined)[]) => void;
}

/**
 * Fields that are sent together, on Enter or when the focus leaves them all. They show their values whenever they
 * are not being typed in, so a refused number does not linger.
 */
export function NumberFields({ fields, pattern, complaint, onChange }: Props): JSX.Element {
  const { store } = useApp();
  const group = useRef<HTMLSpanElement>(null);
  const isTyping = useRef(false);
  const inputs = (): HTMLInputElement[] => [...(group.current?.querySelectorAll("input") ?? [])];
  function show(): void {
    if (isTyping.current) return;
    for (const [at, input] of inputs().entries()) input.value = String(fields[at]?.value ?? "");
  }
  useLayoutEffect(show);

  function submit(): void {
    if (!isTyping.current) return;
    isTyping.current = false;
    // NFKC turns the full-width digits of a Chinese keyboard into ASCII.
    const texts = inputs().map(({ value }) => value.normalize("NFKC").trim());
    const bad = texts.find((text) => !pattern.test(text));
    if (bad === undefined) onChange(texts.map((text) => (text ? Number(text) : undefined)));
    else store.warn(complaint(bad.slice(0, 20)));
  }

  function onKeyDown({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (key === "Enter") submit();
    if (key !== "Escape") return;
    isTyping.current = false;
    show();
    currentTarget.blur();
  }

  function onBlur({ relatedTarget }: FocusEvent): void {
    if (!inputs().some((input) => input === relatedTarget)) submit();
  }
  return (
    <span ref={group}>
      {fields.map(({ id, label }, at) => (
        <Fragment key={id}>
          {at > 0 && " × "}
          <input
            id={id}
            inputMode="numeric"
            aria-label={label}
            onInput={() => {
              isTyping.current = true;
            }}
            onKeyDown={onKeyDown}
            onBlur={onBlur}
          />
        </Fragment>
      ))}
    </span>
  );
}

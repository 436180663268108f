// Tests on the element that an event came from.
export const matches = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.matches(selector);

export const isTextField = (target: EventTarget | null): boolean => matches(target, "textarea, input:not([type])");

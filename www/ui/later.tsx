import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "./context.ts";

/** A part of a screen that is fetched when it is first shown, with the later words. */
export function later<Props extends object>(fetch: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Part: FunctionComponent<Props> | undefined;
  return function Later(props) {
    const { dialogs, store } = useApp();
    function show(loaded: FunctionComponent<Props>): void {
      Part = loaded;
      store.refresh();
    }
    useEffect(() => void (Part || dialogs.load(fetch(), show)), []);
    return Part && <Part {...props} />;
  };
}

// The fields for the board's rows and columns.
import type { JSX } from "preact";
import { useApp } from "./context.ts";
import { NumberFields } from "./number-fields.tsx";

export function SizeFields(): JSX.Element {
  const { store, settings } = useApp();
  const { board } = store.position;
  const words = settings.words.page;
  return (
    <p id="size" class="row">
      {words.board}
      <NumberFields
        fields={[
          { id: "rows", label: words.sides.rows, value: board.rows },
          { id: "cols", label: words.sides.cols, value: board.cols },
        ]}
        pattern={/^\d{1,9}$/}
        complaint={(text) => (it) => it.page.badSide(text)}
        onChange={([rows = 0, cols = 0]) => store.dispatch({ type: "resize", size: { rows, cols } })}
      />
    </p>
  );
}

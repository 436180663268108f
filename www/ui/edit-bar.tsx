// The fields and buttons that change the whole board.
import type { JSX } from "preact";
import { failureOf, run } from "../shell/runner.ts";
import type { Store } from "../shell/store.ts";
import { useApp } from "./context.ts";
import { NumberFields } from "./number-fields.tsx";
import { IconButton } from "./widgets.tsx";

async function randomise(store: Store): Promise<void> {
  const { problem } = store.position.state;
  try {
    const random = await run(store.session.puzzle.random(problem, Math.floor(Math.random() * 2 ** 32)));
    if (store.position.state.problem === problem) store.dispatch({ type: "open", problem: random });
  } catch (error) {
    store.warn((words) => words.page.failures[failureOf(error)]);
  }
}

export function EditBar(): JSX.Element {
  const { store, settings } = useApp();
  const { board } = store.position;
  const words = settings.words.page;
  return (
    <section id="edit" aria-label={words.edit}>
      <span>
        <span class="name">{words.board} </span>
        <NumberFields
          fields={[
            { id: "rows", label: words.sides.rows, value: board.rows },
            { id: "cols", label: words.sides.cols, value: board.cols },
          ]}
          pattern={/^\d{1,9}$/}
          complaint={(text) => (it) => it.page.badSide(text)}
          onChange={([rows = 0, cols = 0]) => store.dispatch({ type: "resize", size: { rows, cols } })}
        />
      </span>
      <button id="random" onClick={() => randomise(store)}>
        {words.random}
      </button>
      <button id="clear" onClick={() => store.dispatch({ type: "clear" })}>
        {words.clear}
      </button>
      <IconButton id="undo" icon="undo" label={words.undo} disabled={!store.session.past.length} onClick={store.undo} />
      <IconButton
        id="redo"
        icon="redo"
        label={words.redo}
        disabled={!store.session.future.length}
        onClick={store.redo}
      />
    </section>
  );
}

// The buttons beside the board: what a click places, and what changes the whole board.
import type { JSX } from "preact";
import { run } from "../jobs/runner.ts";
import type { Store } from "../state/store.ts";
import { useApp } from "./context.ts";
import { ToolButton } from "./widgets.tsx";

async function randomise(store: Store): Promise<void> {
  const { problem } = store.position.state;
  try {
    const random = await run(store.session.puzzle.random(problem, Math.floor(Math.random() * 2 ** 32)));
    if (store.position.state.problem === problem) store.dispatch({ type: "random", ...random });
  } catch (error) {
    store.fail(error);
  }
}

export function Tools(): JSX.Element {
  const { store, settings } = useApp();
  const { puzzle, past, future } = store.session;
  const { state, editable, isFixed } = store.position;
  const words = settings.words.page;
  return (
    <div id="tools" role="group" aria-label={words.edit}>
      {editable &&
        puzzle.tools.map(({ name, icon, label }, at) => (
          <ToolButton
            key={name}
            id={`tool-${at + 1}`}
            icon={icon}
            label={label(settings.words)}
            aria-pressed={state.view.tool === name}
            onClick={() => store.dispatch({ type: "tool", tool: name })}
          />
        ))}
      {!isFixed && <ToolButton id="random" icon="random" label={words.random} onClick={() => randomise(store)} />}
      {!isFixed && (
        <ToolButton id="clear" icon="clear" label={words.clear} onClick={() => store.dispatch({ type: "clear" })} />
      )}
      {past.length + future.length > 0 && (
        <ToolButton id="undo" icon="undo" label={words.undo} disabled={!past.length} onClick={store.undo} />
      )}
      {future.length > 0 && <ToolButton id="redo" icon="redo" label={words.redo} onClick={store.redo} />}
    </div>
  );
}

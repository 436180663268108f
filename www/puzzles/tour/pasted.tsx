// The screen for a pasted tour, which plays up to its first fault.
import { useEffect } from "preact/hooks";
import type { Screen, Status } from "../../state/puzzle.ts";
import { useApp } from "../../components/context.ts";
import type { Props } from "./act.ts";
import { Looks } from "./looks.tsx";
import type { PastedPosition } from "./positions/pasted.ts";
import { openCount } from "./state.ts";

function status({ position: { pasted, board }, words }: Props<PastedPosition>): Status | undefined {
  if (!pasted) return undefined;
  if (pasted.status === "damaged") return { headline: words.tour.unreadable, detail: words.tour.unreadableDetail };
  if (pasted.fault) return { headline: words.tour.notATour, detail: words.reading.fault(pasted.fault.detail) };
  return { headline: words.tour.valid(board.closed), detail: words.tour.validDetail(openCount(board), board.closed) };
}

/** An older link holds a pasted tour as text. If that text cannot be read, it opens in Paste, which says why. */
function OpenInPaste({ text }: { text: string }): null {
  const app = useApp();
  useEffect(() => void app.paste(text), [text]);
  return null;
}

export function pasted(props: Props<PastedPosition>): Screen {
  const { position, words, dispatch } = props;
  const text = position.state.play.pasted?.text;
  const read = position.pasted?.status === "read" ? position.pasted : undefined;
  return {
    status: status(props),
    prompt: read && (read.fault ? words.tour.shownToFault : words.tour.yourTour),
    panel: (
      <>
        {position.pasted?.status === "damaged" && text && <OpenInPaste text={text} />}
        {position.study?.status === "impossible" && (
          <p>{words.reading.noTourFromThere(words.proofs.argument(position.study.argument))}</p>
        )}
        {read?.assumed && (
          <p class="row">
            {words.reading.assumed(read.assumed)}
            <button onClick={() => dispatch({ type: "switch-pasted" })}>{words.reading.switch(read.assumed)}</button>
          </p>
        )}
        <p class="row actions">
          {read?.fault && read.sound > 0 && read.sound < openCount(read.problem) && (
            <button class="primary" onClick={() => dispatch({ type: "finish-pasted" })}>
              {words.tour.keepAndFinish(read.sound - 1 + read.base)}
            </button>
          )}
          <button onClick={() => dispatch({ type: "drop-pasted" })}>{words.tour.showOwn}</button>
        </p>
        {read && <Looks {...props} />}
      </>
    ),
  };
}

// Watch a tour, or see why there is none.
import type { Screen } from "../../shell/puzzle.ts";
import { CopyButton } from "../../ui/copy.tsx";
import type { Props } from "./act.ts";
import { Options, toolPrompt } from "./options.tsx";
import { WayOut, verdict } from "./verdict.tsx";
import { writing } from "./writing.ts";

export function watch(props: Props): Screen {
  const { position, words, dispatch } = props;
  const { study, ends, board } = position;
  const text = writing(position);
  return {
    intro: study && study.status !== "found" ? undefined : words.tour.intro,
    status: verdict(props),
    prompt: toolPrompt(props),
    panel: (
      <>
        <WayOut {...props} />
        {study?.status === "found" && (
          <>
            <p class="row actions">
              <button onClick={() => dispatch({ type: "reseed" })}>{words.tour.another}</button>
              {"job" in text && text.offers?.("leetcode") && (
                <CopyButton job={text.job("leetcode")} done={(it) => it.tour.copiedArray}>
                  {words.tour.copyArray}
                </CopyButton>
              )}
            </p>
            <p class="figures muted">{words.tour.figures(study.turns, study.crossings)}</p>
          </>
        )}
        {ends && <p class="good">{words.tour.ends(board.start ? "end" : "start", ends.found, ends.open)}</p>}
      </>
    ),
    options: <Options {...props} />,
  };
}

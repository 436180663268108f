import { openLink } from "./open.ts";
import { button, byId, h } from "./dom.ts";
import { store } from "./store.ts";

const EXAMPLES: Record<string, Record<string, string>> = {
  "Capture game": {
    "One pawn in the corner": "#capture?knight=1,1&pawns=0,0",
    "Three pawns on a diagonal": "#capture?knight=0,2&pawns=1,1;2,2;3,3",
    "Passing over a pawn": "#capture?knight=0,0&pawns=1,2;2,4",
    "A case that trips up solutions": "#capture?knight=0,0&pawns=6,9;2,8;0,10",
    "Fifteen pawns":
      "#capture?knight=24,25&pawns=3,4;2,27;6,45;11,14;14,35;20,3;22,46;27,16;30,33;36,6;38,23;37,44;46,12;47,31;45,47",
  },
  "Knight’s tour": {
    "3 × 4, the smallest": "#tour?size=3x4&start=0,0",
    "5 × 5": "#tour?size=5x5&start=0,0",
    "8 × 8, closed": "#tour?size=8x8&start=0,0&closed=1",
    "50 × 50": "#tour?start=0,0",
    "7 × 7 from the wrong colour": "#tour?size=7x7&start=0,1",
    "12 × 12 around a hole": "#tour?size=12x12&start=0,0&end=11,0&blocked=5,5;5,6;6,5;6,6",
  },
};

export function wireExamples(): void {
  const dialog = byId<HTMLDialogElement>("examples");
  const choose = (link: string) => (): void => {
    dialog.close();
    const { mode, captureLesson, tourLesson } = store.state;
    openLink(`${link}&mode=${mode}&view=${link.startsWith("#tour") ? tourLesson : captureLesson}`);
  };
  const columns = Object.entries(EXAMPLES).map(([title, links]) =>
    h("div", {}, h("h3", {}, title), ...Object.entries(links).map(([name, link]) => button(name, choose(link)))),
  );
  dialog.querySelector(".columns")?.append(...columns);
}

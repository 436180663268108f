// A user who does anything at all: seeded random actions on the page without a browser.
import { seeded } from "../oracle.js";
import { open, run } from "./page.js";

/** A forecast takes as long as a thousand actions, and no action depends on it. */
export const SLOW_JOBS = ["foreseeSearch"];

const STARTS = [
  "#capture?knight=0,2&pawns=1,1;2,2;3,3&size=6x6",
  "#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8&heat=1",
  "#capture?knight=0,0&pawns=4,3;2,6;0,5&size=7x7&first=bob&answer=9",
  "#tour?size=8x8&start=0,0&end=7,7&blocked=3,3",
  "#tour?size=8x8&start=0,0&end=6,7&style=spiral",
  "#tour?size=6x6&start=5,5&closed=1",
  "#tour?size=6x6&start=0,0&symmetry=quarter",
  "#tour?size=4x4&start=0,0",
  "#tour?size=5x5&start=4,2&clues=0,4,2;7,3,0;9,0,3;11,4,3;12,3,1;20,0,4&from=1&mode=play",
  "#tour?size=3x4&start=0,0&clues=0,0,0;4,1,3;11,1,0&mode=explain",
  "#tour?level=12",
  "#tour?level=4",
  "#capture?level=9",
  "#tour?size=3x4&pasted=0+3+6+9%0A11+8+1+4%0A2+5+10+7",
];

/** Each deed says which parts of the problem it `names`, and so may change. */
function deedsOn(page, { below, between }) {
  const pick = (items) => items[below(items.length)];
  const { position, session } = page;
  const { problem, view } = position.state;
  const { puzzle } = session;
  const anySquare = () => [below(position.board.rows), below(position.board.cols)];
  const pieces = [problem.knight, problem.start, problem.end, ...(problem.pawns ?? problem.blocked)].filter(Boolean);
  const square = pick([anySquare(), pick(pieces) ?? anySquare(), pick(position.targets ?? []) ?? anySquare()]);
  const action = (names, it) => ({ name: JSON.stringify(it), names, perform: () => page.act(it) });
  const toolNames = { knight: ["knight"], pawn: ["pawns"], start: ["start"], end: ["end"], block: ["blocked"] };

  const tap = {
    ...action(view.mode === "play" ? ["start"] : toolNames[view.tool], { type: "tap", square }),
    tapped: square,
  };
  const seed = below(1000);
  const random = {
    name: `Random ${seed}`,
    names: ["knight", "pawns", "start", "end", "clues", "base"],
    promisesTour: puzzle.name === "tour",
    perform: () => page.act({ type: "random", ...run(puzzle.random(problem, seed)) }),
  };
  const level = pick([4, 9, 12]);
  const challenge = { type: "challenge", challenge: { level }, problem: puzzle.levels[level - 1] };
  const openLevel = { name: `Level ${level}`, perform: () => page.act(challenge) };
  const changeMode = action([], { type: "mode", mode: pick(["watch", "watch", "watch", "play", "explain"]) });
  if (position.state.play.challenge) {
    const leave = action(undefined, { type: "free-play" });
    const help = action([], { type: pick(["hint", "take-back"]) });
    const inPlay = view.mode === "play" ? [tap, tap, tap, tap, tap, tap, help, openLevel, leave] : [];
    return [...inPlay, changeMode];
  }
  const common = [
    tap,
    tap,
    tap,
    random,
    ...(view.mode === "play" ? [openLevel] : []),
    action([], { type: "tool", tool: pick(puzzle.tools).name }),
    changeMode,
    action(["rows", "cols"], { type: "resize", size: { rows: between(3, 8), cols: between(3, 8) } }),
    action(["pawns", "start", "end", "blocked", "clues", "base"], { type: "clear" }),
    { name: "Seek", names: [], perform: () => page.rest(below(position.steps + 1)) },
  ];
  const grip = page.grip(square);
  if (puzzle.grabs(position, grip)) {
    const names = { pawn: ["pawns"], end: ["end"] }[grip?.piece] ?? (grip ? ["knight", "start"] : ["blocked"]);
    common.push(action(names, { type: "drag", grip, trail: [square, anySquare()] }));
  }
  if (session.notice?.offer) common.push({ name: "The notice's offer", perform: page.accept });

  if (puzzle.name === "capture") {
    const pawn = pick(position.choices?.totals.flatMap((total, at) => (total === undefined ? [] : [at])) ?? []);
    const row = { ...action([], { type: "take", pawn }), row: pawn };
    return [
      ...common,
      ...(pawn === undefined ? [] : [row]),
      action([], { type: "overlay", overlay: pick(["heat", "values"]), on: below(3) > 0 }),
      action(["toMove"], { type: "first", player: pick(["alice", "bob"]) }),
    ];
  }
  const { wayOut } = page;
  const hasOffer = wayOut && view.mode !== "explain" && position.study.status === "impossible";
  const offer = { name: wayOut?.label, offer: position.offer, promisesTour: true, perform: wayOut?.press };
  const evenBoard = (problem.rows % 2) + (problem.cols % 2) + problem.blocked.length + problem.clues.length === 0;
  return [
    ...common,
    ...(hasOffer ? [offer, offer, offer, offer] : []),
    ...(evenBoard ? [action(["symmetry"], { type: "symmetry", symmetry: pick(["half", undefined]) })] : []),
    action(["closed"], { type: "closed", closed: below(3) === 0 }),
    action(["style"], { type: "style", style: pick(["spiral", "any"]) }),
    action([], { type: "look", view: { look: pick(["line", "numbers"]) } }),
  ];
}

/** Gives the page and its next deed, which the caller performs. `story` tells how the page came to be as it is. */
export function* wander(seed, walks, length) {
  const random = seeded(seed);
  for (let walk = 0; walk < walks; walk++) {
    const page = open(STARTS[walk % STARTS.length], SLOW_JOBS);
    for (let step = 0; step < length; step++) {
      const deeds = deedsOn(page, random);
      const deed = deeds[random.below(deeds.length)];
      yield { page, deed, story: `${deed.name} with the ${page.state.view.tool} tool on ${page.link}` };
    }
  }
}

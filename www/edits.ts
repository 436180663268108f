// The buttons and fields that change the whole board.
import type { Square } from "../lib/types.ts";
import { open } from "./open.ts";
import { byId } from "./dom.ts";
import { copy, warn } from "./notice.ts";
import { withComputer } from "./screens/capture-play.ts";
import { type Computer, EMPTY_TOUR, type Size, type State, isOn, same, withCapture, withTour } from "./state.ts";
import { faultOf, store } from "./store.ts";

const RANDOM_PAWNS = 8;
const fields = { rows: byId<HTMLInputElement>("rows"), cols: byId<HTMLInputElement>("cols") };

const anySquare = ({ rows, cols }: Size): Square => [
  Math.floor(Math.random() * rows),
  Math.floor(Math.random() * cols),
];

function randomised(state: State): State {
  if (state.puzzle === "tour") {
    const { rows, cols, blocked } = state.tour;
    const fits = (start: Square): boolean =>
      ((rows * cols) % 2 === 0 || (start[0] + start[1]) % 2 === 0) && !blocked.some((square) => same(square, start));
    return withTour(state, {
      start: Array.from({ length: 100 }, () => anySquare(state.tour)).find(fits),
      end: undefined,
    });
  }
  const count = state.capture.pawns.length || RANDOM_PAWNS;
  let next = withCapture(state, { knight: anySquare(state.capture), pawns: [] });
  for (let tries = 0; tries < 300 && next.capture.pawns.length < count; tries++) {
    const more = withCapture(next, { pawns: [...next.capture.pawns, anySquare(state.capture)] });
    if (!faultOf(more)) next = more;
  }
  return next;
}

function cleared(state: State): State {
  if (state.puzzle === "capture") return withCapture(state, { pawns: [] });
  const { rows, cols } = state.tour;
  return withTour(state, { ...EMPTY_TOUR, rows, cols, start: undefined, end: undefined });
}

/** The state on a board of another size, without whatever falls off it. */
function cropped(state: State, size: Size): State {
  const { capture, tour } = state;
  const stays = (square: Square): boolean => isOn(size, square);
  if (state.puzzle === "tour") {
    const [start, end] = [tour.start, tour.end].map((square) => (square && stays(square) ? square : undefined));
    return withTour(state, { ...size, start, end, blocked: tour.blocked.filter(stays) });
  }
  const knight: Square = stays(capture.knight) ? capture.knight : [0, 0];
  return withCapture(state, {
    ...size,
    knight,
    pawns: capture.pawns.filter((pawn) => stays(pawn) && !same(pawn, knight)),
  });
}

function resize(): void {
  const { state } = store;
  const texts = [fields.rows, fields.cols].map((field) => field.value.normalize("NFKC").trim());
  const bad = texts.find((text) => !/^\d+$/.test(text));
  if (bad !== undefined) {
    store.refresh();
    return warn(`A side must be a whole number, such as 8, but it is “${bad.slice(0, 20)}”.`);
  }
  const size = { rows: Number(texts[0]), cols: Number(texts[1]) };
  const [whole, crop] = [(state.puzzle === "tour" ? withTour : withCapture)(state, size), cropped(state, size)];
  // A start is chosen again with one click, so losing only that needs no question.
  const onlyStartFalls = state.puzzle === "tour" && !faultOf(withTour(whole, { start: undefined }));
  const fault = faultOf(whole);
  if (!fault || onlyStartFalls || faultOf(crop)) store.commit(fault ? crop : whole);
  else warn(fault, { label: `Use ${size.rows} × ${size.cols} and drop what falls off`, run: () => store.commit(crop) });
}

function wireAnswer(): void {
  const field = byId<HTMLInputElement>("your-answer");
  field.addEventListener("change", () => {
    const text = field.value.normalize("NFKC").trim();
    if (/^(-?\d{1,15})?$/.test(text)) store.commit({ ...store.state, answer: text ? Number(text) : undefined });
    else warn(`An answer must be a whole number, but it is “${text.slice(0, 20)}”.`);
  });
  store.subscribe(() => (field.value = String(store.state.answer ?? "")));
  byId("copy-case").addEventListener("click", () => {
    const { rows, cols, knight, pawns, toMove } = store.state.capture;
    const differs = rows !== 50 || cols !== 50 || toMove !== "alice";
    const caveat = differs
      ? "LeetCode plays it on 50 × 50 with Alice first, so its answer may differ from this one."
      : undefined;
    void copy([...knight, JSON.stringify(pawns)].join("\n"), "Test case", caveat);
  });
}

export function wireEdits(): void {
  wireAnswer();
  const [undo, redo] = [byId<HTMLButtonElement>("undo"), byId<HTMLButtonElement>("redo")];
  const [closed, bobFirst] = [byId<HTMLInputElement>("closed"), byId<HTMLInputElement>("bob-first")];
  byId("random").addEventListener("click", () => open(randomised(store.state)));
  byId("clear").addEventListener("click", () => open(cleared(store.state)));
  undo.addEventListener("click", store.undo);
  redo.addEventListener("click", store.redo);
  fields.rows.addEventListener("change", resize);
  fields.cols.addEventListener("change", resize);
  closed.addEventListener("change", () => store.commit(withTour(store.state, { closed: closed.checked })));
  bobFirst.addEventListener("change", () =>
    store.commit(withCapture(store.state, { toMove: bobFirst.checked ? "bob" : "alice" })),
  );
  const computer = byId<HTMLSelectElement>("computer");
  computer.addEventListener("change", () => store.commit(withComputer(store.state, computer.value as Computer)));
  store.subscribe(() => {
    computer.value = store.state.computer;
    const { state } = store;
    [undo.disabled, redo.disabled] = [!store.canUndo(), !store.canRedo()];
    [closed.checked, bobFirst.checked] = [state.tour.closed, state.capture.toMove === "bob"];
    for (const side of ["rows", "cols"] as const) {
      const value = String(state[state.puzzle][side]);
      if (fields[side].value !== value) fields[side].value = value;
    }
  });
}

// Points the camera at whatever matters in the position, but never moves it under a user who is placing.
import type { Square } from "#page";
import type { Position } from "../state/puzzle.ts";
import type { Store } from "../state/store.ts";
import type { Camera } from "./camera.ts";
import { marginsOf } from "./margins.ts";
import { passageAt } from "./passages.ts";
import type { Stage } from "./stage.ts";

/** A knight that the camera follows is kept this far from the view's edge, as a share of the view's side. */
const FOLLOW_MARGIN = 0.3;
/** The camera closes in on the marks of a hint or a proof if their squares are smaller than this, and they are few. */
const MIN_MARKED_CELL_PIXELS = 5;
const MAX_MARKS_TO_CLOSE_IN_ON = 50;

/** Where the knight is, with fractions between two squares. */
function knightOf({ picture, time, step }: Position): Square | undefined {
  const from = picture.knight(step);
  const to = picture.knight(Math.ceil(time));
  return from && to && (from.map((line, axis) => line + (to[axis]! - line) * (time - step)) as Square);
}

export function showKnight(camera: Camera, position: Position): void {
  const knight = knightOf(position);
  if (knight) camera.reveal(knight, camera.fitted ? 0 : FOLLOW_MARGIN);
}

/** Whether the camera follows the knight. Where a click places a piece, it ignores a replay that started by itself. */
export const follows = (camera: Camera, { editable, motion }: Position): boolean =>
  camera.following && (!editable || motion === "playing" || motion === "resting");

/** What a finger's replay closes in on: the passage that is on screen, or else all the pieces. */
export const focusOf = (camera: Camera, position: Position): Square[] =>
  passageAt(position, { ...camera.view, cell: camera.boardCell })?.squares ?? position.pieces;

export function wireDirector(store: Store, camera: Camera, stage: Stage): void {
  let before: (Position & { refits: number }) | undefined;
  /** True from an edit until the user turns to something else. The camera holds still meanwhile. */
  let isPlacing = false;
  /** The squares that the view last closed in on for a finger's replay. */
  let focus = "";

  store.subscribe(() => {
    const { position, session } = store;
    const { board, pieces, marks, state, motion } = position;
    if (session.draft) return;
    const old = before;
    before = { ...position, refits: session.refits };
    camera.setMargins(marginsOf(board, position.hasFooter));

    const isNew = session.refits !== old?.refits;
    // The time can also change when an edit's result arrives. Only new `moments` on the same problem are a seek.
    const hasSought = state.moments !== old?.state.moments && state.problem === old?.state.problem;
    const isAskedFor = hasSought && (motion === "playing" || motion === "resting");
    if (isNew || board.rows !== old.board.rows || board.cols !== old.board.cols) {
      isPlacing = false;
      camera.open(board, isNew ? pieces : []);
    } else if (state.problem !== old.state.problem) isPlacing = position.editable;
    else if (state.view.mode !== old.state.view.mode && state.view.mode !== "watch") {
      // Play and Explain have no close-up, so the camera itself closes in on pieces that take up little of the board.
      isPlacing = false;
      if (pieces.length) camera.closeIn(pieces);
    } else if (isAskedFor || !position.editable) isPlacing = false;

    const squares = isAskedFor && stage.isFinger && position.routes ? focusOf(camera, position) : undefined;
    if (squares && String(squares) !== focus) camera.closeIn(squares);
    focus = String(squares);

    if (!isNew && position.time !== old.time && (hasSought || !isPlacing) && follows(camera, position))
      showKnight(camera, position);

    if (isPlacing || marks.length === 0 || (!isNew && marks === old.marks)) return;
    const areTooSmall = camera.view.cell < MIN_MARKED_CELL_PIXELS && marks.length <= MAX_MARKS_TO_CLOSE_IN_ON;
    if (camera.fitted && areTooSmall) camera.open(board, marks);
    else if (!marks.some((mark) => camera.shows(mark))) camera.reveal(marks[0]!, FOLLOW_MARGIN);
  });
}

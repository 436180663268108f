// Points the camera at whatever matters in the position.
import type { Square } from "#core";
import type { Position } from "../shell/puzzle.ts";
import type { Store } from "../shell/store.ts";
import type { Camera } from "./camera.ts";

/** A followed knight is kept this far inside the view, as a share of it. */
const LEAD = 0.3;
/** Marks on smaller squares than this are closed in on, if they are few. */
const SMALLEST_SEEN = 5;
const MOST_CLOSED_IN_ON = 50;

/** Where the knight is, with fractions between two squares. */
function knightOf({ picture, time, step }: Position): Square | undefined {
  const [from, to] = [picture.knight(step), picture.knight(Math.ceil(time))];
  return from && to && (from.map((line, axis) => line + (to[axis]! - line) * (time - step)) as Square);
}

export function showKnight(camera: Camera, position: Position): void {
  const knight = knightOf(position);
  if (knight) camera.reveal(knight, camera.fitted ? 0 : LEAD);
}

export function wireDirector(store: Store, camera: Camera): void {
  let before: (Position & { refits: number }) | undefined;

  store.subscribe(() => {
    const { position, session } = store;
    const { board, pieces, marks, state } = position;
    if (session.draft) return;
    const old = before;
    before = { ...position, refits: session.refits };

    const isNew = session.refits !== old?.refits || board.rows !== old.board.rows || board.cols !== old.board.cols;
    if (isNew || (camera.fitted && !pieces.every((piece) => camera.shows(piece)))) camera.open(board, pieces);
    else if (state.problem !== old.state.problem) {
      // An edit far from the knight must not have the view snatched away from it.
      const knight = knightOf(position);
      if (knight && !camera.shows(knight)) camera.setFollowing(false);
    } else if (camera.following && position.time !== old.time) showKnight(camera, position);

    if (marks.length === 0 || (!isNew && marks === old.marks)) return;
    const areTooSmall = camera.view.cell < SMALLEST_SEEN && marks.length <= MOST_CLOSED_IN_ON;
    if (camera.fitted && areTooSmall) camera.open(board, marks);
    else if (!marks.some((mark) => camera.shows(mark))) camera.reveal(marks[0]!, LEAD);
  });
}

// Why a walk cannot be finished, and what would give a tour.
import type { Change, Obstacle } from "#page";
import { counted, numeral, place } from "../format.ts";

const squares = (count: number, kind: string): string => `${numeral(count)} ${kind} square${count === 1 ? "" : "s"}`;

export function obstacle(it: Obstacle): string {
  switch (it.kind) {
    case "no-tour":
      return `There is no such tour, whatever moves you make. ${it.message}`;
    case "stuck":
      return `The knight is stuck on ${place(it.square)}: it has no free move, with ${squares(it.left, "more")} to visit.`;
    case "end-too-early":
      return `The knight has reached the end, ${place(it.end)}, before visiting every other square.`;
    case "no-way-home":
      return `The tour cannot close: every square that leads back to ${place(it.start)} is used up before the last step.`;
    case "ends-apart":
      return `The tour cannot close: its end, ${place(it.end)}, is not a knight move from ${place(it.start)}, where you began.`;
    case "cut-off":
      return it.count === 1
        ? `${place(it.square)} is cut off: the knight can no longer reach it.`
        : `The ${squares(it.count, "marked")} are cut off: the knight can no longer reach them.`;
    case "dead-ends":
      return `The ${squares(it.count, "marked")} have one way in each and no way out, and only one of them can be last.`;
    case "dead-end-next":
      return `The only way into ${place(it.square)} is from where the knight stands. It must go there now, and would then be stuck.`;
    case "dead-end-not-end":
      return `${place(it.square)} has only one way in left, so it would have to be last. But the tour must end on ${place(it.end)}.`;
    case "dead-end-not-home":
      return `${place(it.square)} has only one way in left, so it would have to be last. But it is not a knight move from the start, ${place(it.start)}.`;
    case "dead-end-colour":
      return `${place(it.square)} has only one way in left, so it would have to be last. But the last step falls on the other colour.`;
    case "colours":
      return `A knight changes colour with every move, and its next square is ${it.next}. It cannot take the ${squares(it.light, "light")} and ${squares(it.dark, "dark")} that are left by turns.`;
    case "end-colour":
      return `A knight changes colour with every move. With ${squares(it.left, "more")} to visit, its last is a ${it.last} one, and the end, ${place(it.end)}, is not.`;
    case "cannot-close":
      return `Only the marked squares still lead back to ${place(it.start)}, and no way through all the squares left ends on one of them.`;
    case "clue-too-early":
      return `The knight has been on ${place(it.square)} too early: its clue is for a later step.`;
    case "clue-missed":
      return `The knight cannot be on ${place(it.square)} at the step that its clue gives.`;
    case "clues":
      return "No way on visits every square and keeps the clues that are left.";
    case "clash":
      return "The moves that are left clash at the marked squares: every way on leaves some square out.";
  }
}

/** The label of an offer's button. */
export function change(it: Change): string {
  switch (it.kind) {
    case "start-at":
      return `Start at ${place(it.square)}`;
    case "end-at":
      return `End at ${place(it.square)}`;
    case "allow-open":
      return "Allow an open tour";
    case "end-anywhere":
      return "End anywhere";
    case "start-and-end-anywhere":
      return "Start and end anywhere";
    case "unblock":
      return `Unblock ${place(it.square)}`;
    case "unblock-all":
      return "Unblock every square";
    case "drop-clue":
      return `Remove the clue on ${place(it.square)}`;
    case "drop-clues":
      return "Remove the clues";
    case "block":
      return `Block ${place(it.square)}`;
    case "fit-shape":
      return `Fit the shape: change ${counted(it.count, "square")}`;
    case "resize":
      return `Use a ${it.rows} × ${it.cols} board`;
    case "plain-board":
      return `Use a plain ${it.rows} × ${it.cols} board`;
  }
}

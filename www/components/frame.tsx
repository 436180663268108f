// What shows until the solvers have arrived, or in place of a page that cannot start.
import type { JSX } from "preact";
import type { Status } from "../state/puzzle.ts";
import { Answer } from "./side.tsx";

export function Frame({ status, busy }: { status: Status; busy: boolean }): JSX.Element {
  return (
    <div id="page">
      <header>
        <h1>Knightwork</h1>
      </header>
      <div id="frame">
        <Answer status={status} busy={busy} />
      </div>
    </div>
  );
}

// The browser tests store `knightwork.time-scale` to shorten the tester's time limits. Nothing on the page sets it.
import { readTimeScale } from "../../common/programs/program.ts";
import { recall } from "../state/storage.ts";

export const storedTimeScale = (): number => readTimeScale(recall("time-scale"));

import type { LaterWords } from "../index.ts";
import { dialogs } from "./dialogs.ts";
import { lessons } from "./lessons.ts";
import { mistake } from "./mistakes.ts";
import { reading } from "./reading.ts";

export const words: LaterWords = { ...dialogs, lessons, mistake, reading };

import * as advice from "./advice.ts";
import { dialogs } from "./dialogs.ts";
import { lessons } from "./lessons.ts";
import { mistake } from "./mistakes.ts";
import { reading } from "./reading.ts";
import { testing } from "./testing.ts";

export const words = { ...dialogs, advice, lessons, mistake, reading, testing };

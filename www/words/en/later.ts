import * as advice from "./advice.ts";
import { capture } from "./capture-later.ts";
import { dialogs } from "./dialogs.ts";
import { lessons } from "./lessons.ts";
import { mistake } from "./mistakes.ts";
import { reading } from "./reading.ts";
import { testing } from "./testing.ts";
import { tour } from "./tour-later.ts";

export const words = { ...dialogs, advice, capture, tour, lessons, mistake, reading, testing };

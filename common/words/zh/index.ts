// Model-made, in the terms of leetcode.cn.
import type { Words } from "../index.ts";
import * as advice from "./advice.ts";
import { board } from "./board.ts";
import { capture } from "./capture.ts";
import { counts } from "./counts.ts";
import { dialogs } from "./dialogs.ts";
import { lab } from "./lab.ts";
import { lessons } from "./lessons.ts";
import { levels } from "./levels.ts";
import { library } from "./library.ts";
import { marks } from "./marks.ts";
import { mistake } from "./mistakes.ts";
import * as proofs from "./proofs.ts";
import { reading } from "./reading.ts";
import { rules } from "./rules.ts";
import { shell } from "./shell.ts";
import { testing } from "./testing.ts";
import { tour } from "./tour.ts";

export const words: Words = {
  ...shell,
  ...dialogs,
  advice,
  board,
  capture,
  counts,
  lab,
  lessons,
  levels,
  library,
  marks,
  mistake,
  proofs,
  reading,
  rules,
  testing,
  tour,
};

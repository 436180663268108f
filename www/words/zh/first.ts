// Model-made, in the terms of leetcode.cn.
import type { FirstWords } from "../index.ts";
import { board } from "./board.ts";
import { capture } from "./capture.ts";
import { library } from "./library.ts";
import * as proofs from "./proofs.ts";
import { shell } from "./shell.ts";
import { tour } from "./tour.ts";

export const words: FirstWords = { ...shell, board, library, capture, tour, proofs };

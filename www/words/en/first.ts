import { board } from "./board.ts";
import { capture } from "./capture.ts";
import { library } from "./library.ts";
import * as proofs from "./proofs.ts";
import { shell } from "./shell.ts";
import { tour } from "./tour.ts";

export const words = { ...shell, board, library, capture, tour, proofs };

// The entry of a worker that runs the solvers' jobs.
import * as solvers from "#solvers";
import { serve } from "./serve.ts";

serve(solvers);

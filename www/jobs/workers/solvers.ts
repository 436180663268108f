// The entry of a worker that runs the jobs of the `solvers` module.
import * as solvers from "#solvers";
import { serve } from "./serve.ts";

serve(solvers);

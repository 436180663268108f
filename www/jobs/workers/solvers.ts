import * as solvers from "#solvers";
import { serve } from "./serve.ts";

serve(solvers);

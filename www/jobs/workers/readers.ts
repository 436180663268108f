// The entry of a worker that runs the readers' jobs.
import * as readers from "#readers";
import { serve } from "./serve.ts";

serve(readers);

// The entry of a worker that runs the jobs of the `page` module.
import * as page from "#page";
import { serve } from "./serve.ts";

serve(page);

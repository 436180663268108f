import * as readers from "#readers";
import { serve } from "./serve.ts";

serve(readers);

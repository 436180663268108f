import * as core from "#core";
import { serve } from "./serve.ts";

serve(core);

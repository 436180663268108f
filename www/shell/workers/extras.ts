import * as extras from "#extras";
import { serve } from "./serve.ts";

serve(extras);

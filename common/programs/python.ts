// The Python that runs a user's code, as one text, and what it is told.
import type { Input } from "#readers";
import { asLines } from "./input.ts";
import harness from "./python.py?raw";
import standIn from "./sorted.py?raw";
import type { Source } from "./source.ts";

export const HARNESS = `${harness}
try:
    import sortedcontainers
except ImportError:
    sys.modules["sortedcontainers"] = type(sys)("sortedcontainers")
    exec(${JSON.stringify(standIn)}, vars(sys.modules["sortedcontainers"]))
`;

export const forPython = (input: Input, { ground }: Source): string =>
  JSON.stringify(ground === "whole" ? asLines(input) : input);

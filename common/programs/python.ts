// The Python that runs a user's code, as one text.
import harness from "./python.py?raw";
import standIn from "./sorted.py?raw";

export const HARNESS = `${harness}
try:
    import sortedcontainers
except ImportError:
    sys.modules["sortedcontainers"] = type(sys)("sortedcontainers")
    exec(${JSON.stringify(standIn)}, vars(sys.modules["sortedcontainers"]))
`;

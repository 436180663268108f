// What tools/plugins.js provides.
declare module "*?script" {
  const text: string;
  export default text;
}

/** The files in pyodide/, their size together, and the version of their Python. */
declare const PYODIDE: { files: string[]; bytes: number; python: string };

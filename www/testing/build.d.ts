// What tools/plugins.js provides.
declare module "*?script" {
  const text: string;
  export default text;
}

declare const PYODIDE_BYTES: number;

// Takes the script, and then answers each input.
import { prepare } from "../../../common/programs/javascript.ts";

const reply = postMessage.bind(globalThis);
// Millions of lines would hold the browser up.
for (const name of Object.keys(console)) Object.assign(console, { [name]: () => {} });

let call: ReturnType<typeof prepare> | undefined;
addEventListener("message", ({ data }) => {
  if (call) reply(call(data));
  else call = prepare(data);
});

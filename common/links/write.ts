// The one place where a link is written.
import type { Format, Visit } from "./formats.ts";

/** A key is left out if it has no value, or has its fallback. */
export function writeFragment(puzzle: string, visitKeys: (visit: Visit) => void): string {
  const pairs: string[] = [];
  visitKeys(<T>(key: string, format: Format<T>, value: T, fallback?: T) => {
    const text = value === undefined ? undefined : format.write(value);
    if (text !== undefined && (fallback === undefined || text !== format.write(fallback))) pairs.push(`${key}=${text}`);
    return value;
  });
  return `#${puzzle}${pairs.length ? "?" : ""}${pairs.join("&")}`;
}

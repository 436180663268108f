// Writes a link's fragment, such as `#tour?size=8x8&start=0,0`, for the page and for the command.
import { CAPTURE_KEYS, type Key, TOUR_KEYS, type Visit } from "./keys.ts";

/** Writes the keys in the order visited. A key is left out if it has no value, or has its fallback. */
export function writeFragment(puzzle: string, visitKeys: (visit: Visit) => void): string {
  const pairs: string[] = [];
  visitKeys(({ name, format, fallback }, value) => {
    if (value === undefined) return value;
    const text = format.write(value);
    if (fallback === undefined || text !== format.write(fallback)) pairs.push(`${name}=${text}`);
    return value;
  });
  return `#${puzzle}${pairs.length ? "?" : ""}${pairs.join("&")}`;
}

/** Values for any of a puzzle's keys. */
type Values<Keys> = {
  [Field in keyof Keys]?: Keys[Field] extends { format: { read(text: string): infer T } } ? T : never;
};

export type CaptureValues = Values<typeof CAPTURE_KEYS>;
export type TourValues = Values<typeof TOUR_KEYS>;

function writeValues(puzzle: string, keys: Record<string, Key<unknown>>, values: object): string {
  return writeFragment(puzzle, (visit) => {
    for (const [field, value] of Object.entries(values)) visit(keys[field]!, value);
  });
}

/** For example, `captureLink({ knight: [1, 1], toMove: "bob" })` is `#capture?knight=1,1&first=bob`. */
export const captureLink = (values: CaptureValues): string => writeValues("capture", CAPTURE_KEYS, values);

/** For example, `tourLink({ start: [0, 0], closed: true })` is `#tour?start=0,0&closed=1`. */
export const tourLink = (values: TourValues): string => writeValues("tour", TOUR_KEYS, values);

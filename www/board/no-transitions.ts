// Stands in for d3-transition, of which d3-zoom needs only this while nothing is animated.
import { selection } from "d3-selection";

export function interrupt<T>(this: T): T {
  return this;
}

Object.assign(selection.prototype, { interrupt });

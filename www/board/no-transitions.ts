// Stands in for d3-transition and d3-interpolate, of which d3-zoom needs only this while nothing is animated.
import { selection } from "d3-selection";

export const interpolateZoom = undefined;

export function interrupt<T>(this: T): T {
  return this;
}

Object.assign(selection.prototype, { interrupt });

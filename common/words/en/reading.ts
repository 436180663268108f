// What the readers say. Where the libraries say it too, the English is in src/text/error.rs.
import type { Assumption, FaultDetail, ReadError } from "#readers";
import type { WithMessage } from "#page";
import { counted } from "../format.ts";

export const reading = {
  error: ({ message }: WithMessage<ReadError>) => message,
  /** The error without its line. */
  cause: ({ message }: WithMessage<ReadError>) => message.replace(/^Line \d+: /, ""),
  fault: ({ message }: WithMessage<FaultDetail>) => message,
  noTourFromThere: (why: string) => `No tour starts there. ${why}`,
  assumed: ({ count, blocked }: Assumption) =>
    blocked
      ? `${counted(count, "square")} without a step taken as blocked.`
      : `It would be valid if ${count > 1 ? "those squares were holes" : "that square were a hole"}.`,
  switch: ({ blocked }: Assumption): string => (blocked ? "Take as unvisited" : "Take as blocked"),
};

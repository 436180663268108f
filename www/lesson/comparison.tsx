// The rules compared: a plot over the board's side, and the table for the side that is on screen.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { RULES } from "#limits";
import { type DrawnPlot, drawPlot } from "#page";
import { PLOTTED_SIDES } from "../../common/links/keys.ts";
import { CSV_HEADER, REPORT_SHEET, csvRow, plotOf, plottedOf } from "../../common/scores.ts";
import { unbroken } from "../../common/words/format.ts";
import { download } from "../components/download.ts";
import type { Comparison as ComparisonData } from "../state/lesson.ts";
import type { CardProps } from "./props.ts";
import "./comparison.css";

type Props = CardProps & ComparisonData;

/** The plot's size on a slide, which is drawn before it could be measured. */
const SLIDE_SHEET = { width: 720, height: 300, fontSize: 16 };

const sidesOf = ({ lastSide }: Props): [number, number] => [PLOTTED_SIDES.least, lastSide];

/** The line and the point nearest to a place in the plot. Along the axis counts for more, as a side is what is aimed at. */
function nearest({ points }: DrawnPlot, x: number, y: number): { line: number; index: number } | undefined {
  const all = points.flatMap((line, at) =>
    line.map(([pointX, pointY], index) => ({ line: at, index, distance: Math.hypot(3 * (pointX - x), pointY - y) })),
  );
  return all.reduce((best, point) => (best && best.distance < point.distance ? best : point), all[0]);
}

function Plot(props: Props): JSX.Element {
  const { scores, rule, side, lastSide, words, dark, live } = props;
  const box = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState<typeof SLIDE_SHEET>();
  useLayoutEffect(() => {
    if (!live) return undefined;
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      setMeasured({ width, height, fontSize: parseFloat(getComputedStyle(entry!.target).fontSize) });
    });
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  const size = live ? measured : SLIDE_SHEET;
  const drawn = useMemo(() => {
    const plot = size && plotOf(scores, RULES, sidesOf(props), words.rules, { ...size, dark });
    return plot && drawPlot({ ...plot, chosen: [RULES.indexOf(rule), side] });
  }, [String(scores.map(({ tours }) => tours)), rule, side, lastSide, words, size, dark]);

  function choose({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    const point = drawn && nearest(drawn, clientX - left, clientY - top);
    const score = point && plottedOf(scores, RULES[point.line]!)[point.index];
    if (score) live?.act({ type: "compare", rule: score.rule, side: score.rows });
  }
  // The SVG is Rust's own, which escapes its text. The table and the slider offer the same to a keyboard.
  return (
    <div
      class="plot"
      ref={box}
      role="img"
      aria-label={words.rules.plot}
      onClick={choose}
      dangerouslySetInnerHTML={{ __html: drawn?.svg ?? "" }}
    />
  );
}

/** The rules on the board that is on screen, the best first. */
function Ranking({ ranked: scores, rule: chosen, side, words: { rules }, live }: Props): JSX.Element {
  const ranked = scores.toReversed().sort((one, other) => other.tours - one.tours);
  return (
    <table class="plain ranks">
      <thead>
        <tr>
          <th scope="col">{rules.ruleColumn}</th>
          <th scope="col">{rules.picksColumn}</th>
          <th scope="col">{rules.toursColumn(side)}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ rule, tours, possible }) => (
          <tr key={rule} class={rule === chosen ? "picked" : ""}>
            <th scope="row">
              <button aria-pressed={rule === chosen} onClick={() => live?.act({ type: "compare", rule, side })}>
                {rules.names[rule]}
              </button>
            </th>
            <td>{rules.picks[rule]}</td>
            <td>{rules.share(tours, possible)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Controls(props: Props & { live: NonNullable<Props["live"]> }): JSX.Element {
  const { scores, rule, side, lastSide, words, live } = props;
  const isWhole = scores.length === (lastSide - PLOTTED_SIDES.least + 1) * RULES.length;
  const name = `knightwork-rules-${sidesOf(props).join("-")}`;
  const svg = (): string => drawPlot(plotOf(scores, RULES, sidesOf(props), words.rules, REPORT_SHEET)).svg;
  const csv = (): string => [CSV_HEADER, ...scores.map(csvRow), ""].join("\n");
  return (
    <p class="row">
      <label>
        {words.rules.xTitle}
        <input
          type="range"
          min={PLOTTED_SIDES.least}
          max={lastSide}
          value={side}
          onInput={({ currentTarget }) => live.act({ type: "compare", rule, side: currentTarget.valueAsNumber })}
        />
      </label>
      {!isWhole && (
        <progress
          aria-label={words.rules.filling}
          value={scores.length / RULES.length}
          max={lastSide - PLOTTED_SIDES.least + 1}
        />
      )}
      {isWhole && <button onClick={() => download(svg(), `${name}.svg`)}>{words.rules.saveSvg}</button>}
      {isWhole && <button onClick={() => download(csv(), `${name}.csv`)}>{words.rules.saveCsv}</button>}
      {isWhole && lastSide < PLOTTED_SIDES.greatest && (
        <button onClick={() => live.act({ type: "plot-further" })}>
          {words.rules.further(PLOTTED_SIDES.greatest)}
        </button>
      )}
    </p>
  );
}

export function Comparison(props: Props): JSX.Element {
  const { card, words, live } = props;
  return (
    <>
      <Plot {...props} />
      {live && <Controls {...props} live={live} />}
      <p class="map-note">{unbroken(words.lessons.sentence(card.says))}</p>
      <Ranking {...props} />
    </>
  );
}

// The calls of the recursion.
import type { JSX } from "preact";
import type { TreeLevel, TreeNode } from "#page";
import type { Words } from "../../common/words/index.ts";
import { type CardProps, useFollowing } from "./props.ts";

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
const middle = ({ share: [left, right] }: TreeNode): number => (left + right) / 2;

function Node({ node, before, words }: { node: TreeNode; before: TreeNode | undefined; words: Words }): JSX.Element {
  const { share, at, hop, value = "?", tone } = node;
  const place = { marginLeft: percent(share[0] - (before?.share[1] ?? 0)), width: percent(share[1] - share[0]) };
  return (
    <div style={place}>
      <p class={tone} aria-current={tone === "current" ? "step" : undefined}>
        <b>{words.lessons.spot(at)}</b>{" "}
        <span>{hop === undefined ? value : value === 0 ? hop : `${hop}\u200b+${value}`}</span>
      </p>
    </div>
  );
}

export function Tree({ levels, words, card }: CardProps & { levels: TreeLevel[] }): JSX.Element {
  const box = useFollowing(".current", JSON.stringify([card.says, card.counters]));
  return (
    <div class="figure" ref={box} tabIndex={0} role="group" aria-label={words.lessons.tree}>
      <div class={levels.length === 5 ? "tree whole" : "tree"}>
        {levels.map(({ player, nodes }, depth) => (
          <div key={depth} class={`level ${player ?? "root"}`}>
            <b>{player && words.lessons.aim(player)}</b>
            {player && (
              <svg aria-hidden="true">
                {nodes.map((node, at) => (
                  <line
                    key={at}
                    x1={percent(node.parent)}
                    y1="0"
                    x2={percent(middle(node))}
                    y2="100%"
                    class={node.isPicked ? "picked" : ""}
                  />
                ))}
              </svg>
            )}
            <div class="nodes">
              {nodes.map((node, at) => (
                <Node key={at} node={node} before={nodes[at - 1]} words={words} />
              ))}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

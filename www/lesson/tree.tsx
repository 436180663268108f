// The calls of the recursion, and its memo.
import type { JSX } from "preact";
import type { MemoEntry, TreeLevel, TreeNode } from "#solvers";
import type { Words } from "../../common/words/index.ts";

/** A node with less of the tree's width than this is set in small type. */
const NARROW = 1 / 16;

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
const middle = ({ share: [left, right] }: TreeNode): number => (left + right) / 2;

function Node({ node, before, words }: { node: TreeNode; before: TreeNode | undefined; words: Words }): JSX.Element {
  const { share, at, bits, hop, value = "?", tone, isCurrent } = node;
  const place = { marginLeft: percent(share[0] - (before?.share[1] ?? 0)), width: percent(share[1] - share[0]) };
  return (
    <div style={place} class={share[1] - share[0] < NARROW ? "narrow" : ""}>
      <p class={tone} aria-current={isCurrent ? "step" : undefined}>
        <span>{words.lessons.spot(at)}</span> <span class="bits">{bits}</span>{" "}
        <b>{hop === undefined ? value : `${hop}+${value}`}</b>
      </p>
    </div>
  );
}

export function Tree({ levels, words }: { levels: TreeLevel[]; words: Words }): JSX.Element {
  return (
    <div class="tree">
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
  );
}

export function Memo({ memo, stored, words }: { memo: MemoEntry[]; stored: number; words: Words }): JSX.Element {
  return (
    <div class="memo">
      <b>{words.lessons.memo(stored, memo.length)}</b>
      <ul style={{ "--bits": memo[0]?.bits.length }}>
        {memo.map(({ at, bits, value, tone }, index) => (
          <li key={index} class={tone}>
            {words.lessons.spot(at)} <span class="bits">{bits}</span> <b>{value}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

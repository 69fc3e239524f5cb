import type { JSX } from "preact";
import type { TreeNode } from "#core";

const ROW = 58;
const LETTER = 9;
const MARGIN = 26;
const LONGEST_LABEL = 12;

function brief(text: string): string {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

interface Placed extends TreeNode {
  x: number;
  y: number;
  children: Placed[];
}

/** Numbers stand side by side in their order, and each operator over the middle of its operands. */
function layOut(tree: TreeNode[]): { nodes: Placed[]; width: number } {
  const nodes: Placed[] = [];
  let width = 0;
  // Operators of one operand may stand side by side, each with its value.
  const leastRoom = tree.some((node) => node.operands.length === 1) ? 80 : 62;
  for (const node of tree) {
    const children = node.operands.flatMap((index) => nodes[index] ?? []);
    let x = children.reduce((sum, child) => sum + child.x, 0) / children.length;
    if (children.length === 0) {
      const room = Math.max(leastRoom, brief(node.symbol).length * LETTER + 36);
      x = width + room / 2;
      width += room;
    }
    nodes.push({ ...node, x, y: MARGIN, children });
  }
  for (const node of [...nodes].reverse()) {
    for (const child of node.children) child.y = node.y + ROW;
  }
  const labelEnd = (node: Placed): number =>
    node.children.length > 0 ? node.x + 40 + brief(node.value ?? "").length * LETTER : 0;
  return { nodes, width: Math.max(width, ...nodes.map(labelEnd)) };
}

/** The tree, with each operator's value beside it. */
export function SyntaxTree({ tree, label }: { tree: TreeNode[]; label: string }): JSX.Element {
  const { nodes, width } = layOut(tree);
  const height = Math.max(...nodes.map((node) => node.y)) + MARGIN;
  return (
    <svg
      class="tree"
      viewBox={`0 0 ${width} ${height}`}
      style={{ "--width": width }}
      role="img"
      aria-label={label}
    >
      {nodes.map(({ x, y, children }) =>
        children.map((child, side) => <line key={side} x1={x} y1={y} x2={child.x} y2={child.y} />),
      )}
      {nodes.map(({ x, y, symbol, value, children }, index) => {
        const half = 8 + (brief(symbol).length * LETTER) / 2 + 2;
        return (
          <g
            key={index}
            transform={`translate(${x} ${y})`}
            class={value === null ? "undefined" : ""}
          >
            {children.length > 0 ? (
              <>
                <circle r="17" />
                <text class="operator">{symbol}</text>
                <text class="value" x="23" y="-8">
                  {value === null ? "?" : brief(value.replace("-", "−"))}
                </text>
              </>
            ) : (
              <>
                <rect x={-half} y="-19" width={2 * half} height="38" rx="5" />
                <text>{brief(symbol)}</text>
              </>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** A link as a QR code. It is black on white in any theme, which every camera can read. */

import { svg } from "../dom.js";
import { generate } from "../vendor/lean-qr.js";

// The standard asks for a clear border of four modules.
const BORDER = 4;

/** @param {string} link */
export function qrCode(link) {
  const code = generate(link);
  const places = Array.from({ length: code.size }, (_, index) => index);
  const squares = places.flatMap((y) =>
    places.filter((x) => code.get(x, y)).map((x) => `M${x + BORDER} ${y + BORDER}h1v1h-1z`),
  );
  const side = code.size + 2 * BORDER;
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${side} ${side}`,
      role: "img",
      "aria-label": "QR code of the link",
    },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}

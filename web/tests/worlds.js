// Seeded worlds for the tests and the measurements.

/**
 * A square map from corner to corner. Kind 0 has only walls, 1 has stairs too, and 2 also doors and a patrol.
 * @type {(seed: number, side: number, kind: number) => string}
 */
export function seededWorld(seed, side, kind) {
  const symbols = ".............****" + ["...", ".|-", "A|B"][kind];
  let state = seed;
  const pick = () => symbols[(state = (state * 48271) % 0x7fffffff) % symbols.length];
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, pick));
  const last = side - 1;
  for (const [x, y] of [
    [1, 0],
    [2, 0],
    [3, 0],
    [last - 1, last],
  ])
    rows[y][x] = ".";
  [rows[0][0], rows[last][last]] = ["S", "T"];
  const map = rows.map((row) => `${row.join("")}\n`).join("");
  if (kind < 2) return `${side} ${side}\n${map}`;
  return `map = """\n${map}"""
legend = { A = "..***", B = { once = "*{9}", loop = ".*." } }
patrol = [{ path = [[3, 0], [1, 0]], end = "bounce" }]\n`;
}

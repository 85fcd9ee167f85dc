// The page that `tickpath show --html` writes. src/render/html.cpp fills in its scene.
import { find } from "../viewer/dom.js";
import { Viewer } from "../viewer/viewer.js";

/**
 * 0 is a cell that is not reached, and the differences from 0 up are written one higher.
 * @param {number[]} differences
 */
function sumDifferences(differences) {
  let tick = 0;
  return Int32Array.from(differences, (step) => (step === 0 ? -1 : (tick += step < 0 ? step : step - 1)));
}

const saved = JSON.parse(find("#scene", HTMLElement).textContent);
if (document.title !== "tickpath") find("#name", HTMLElement).textContent = document.title;
const viewer = new Viewer(find("#viewer", HTMLElement));
viewer.show({
  stage: saved.stage,
  cells: Int32Array.from(saved.cells),
  story: saved.story,
  arrivals: sumDifferences(saved.differences),
});
viewer.restart();

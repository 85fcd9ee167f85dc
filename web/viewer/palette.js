// The colours of palette.css, in the forms that a canvas takes.

/** @type {Map<string, number[]>} */
const knownColours = new Map();
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const themeEvents = new EventTarget();

/** @param {string} name */
function channelsOf(name) {
  let channels = knownColours.get(name);
  if (!channels) {
    // Only a colour that is in use has its light-dark() resolved.
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = `var(--${name})`;
    channels = Array.from(getComputedStyle(probe).color.matchAll(/\d+/g), Number);
    probe.remove();
    knownColours.set(name, channels);
  }
  return channels;
}

/** @param {string} name */
export const colour = (name) => `rgb(${channelsOf(name)})`;

/**
 * A word of an ImageData, this share of the way from one colour to another.
 * @param {string} name
 */
export function pixel(name, other = name, share = 0) {
  const to = channelsOf(other);
  const [red, green, blue] = channelsOf(name).map((from, i) => Math.round(from + (to[i] - from) * share));
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

/** @param {() => void} listener */
export function onThemeChange(listener) {
  themeEvents.addEventListener("change", listener);
}

function announceTheme() {
  knownColours.clear();
  themeEvents.dispatchEvent(new Event("change"));
}

export function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches;
  style.colorScheme = isDark ? "light" : "dark";
  announceTheme();
}

prefersDark.addEventListener("change", announceTheme);

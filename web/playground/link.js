// A draft as the fragment of a link, which browsers send to no server.
import { plainQuestion } from "./session.js";

/** @import { Draft } from "./session.js" */

export const mostTextBytes = 16 << 20;
// Browsers refuse an address of about two million characters.
const longestLink = 1_000_000;

/** @param {Draft} draft */
export async function toFragment({ text, question }) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if ((bytes.length * 4) / 3 > longestLink) {
    throw new Error(
      `This world is past the limit of ${longestLink.toLocaleString("en")} characters for a link.`,
    );
  }
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries(question)) {
    if (value !== Reflect.get(plainQuestion, name)) fields.set(name, String(Number(value)));
  }
  // Last, so that a link that was cut short fails the checksum.
  fields.set("world", base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
  return `#${fields}`;
}

/**
 * Stops at the limit, since a short link can stand for any amount of text.
 * @param {string} base64
 */
async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= mostTextBytes;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** @type {(fragment: string) => Promise<Draft | undefined>} */
export async function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const world = fields.get("world");
  if (world === null) return undefined;
  const damaged = "This link is damaged, or was cut short.";
  const text = await unpack(world).catch((cause) => Promise.reject(new Error(damaged, { cause })));
  if (text === undefined)
    throw new Error(`This link's world is past the limit of ${mostTextBytes >> 20} MB.`);
  const question = { ...plainQuestion };
  for (const [name, plain] of Object.entries(plainQuestion)) {
    const value = fields.get(name);
    if (value === null) continue;
    if (!/^\d+$/.test(value) || Number(value) >= 2 ** 31) throw new Error(damaged);
    Reflect.set(question, name, typeof plain === "boolean" ? value !== "0" : Number(value));
  }
  return { text, question };
}

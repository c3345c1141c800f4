import type { HTMLAttributes } from "svelte/elements";
import type { Listeners, Properties, Tag, Tags } from "./tags.js";

export * from "../index.js";

type Elements = { [T in Tag]: HTMLAttributes<Tags[T]> & Properties<T> & Listeners<T> };

declare module "svelte/elements" {
  interface SvelteHTMLElements extends Elements {}
}

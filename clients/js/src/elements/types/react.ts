import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Listeners, Properties, Tag, Tags } from "./tags.js";

export * from "../index.js";

type Elements = {
  [T in Tag]: DetailedHTMLProps<HTMLAttributes<Tags[T]>, Tags[T]> & Properties<T> & Listeners<T>;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}

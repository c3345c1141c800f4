import type { HTMLAttributes, PublicProps } from "vue";
import type { Events, Listener, Properties, Tag, Tags } from "./tags.js";

export * from "../index.js";

type Listeners<T extends Tag> = {
  [Type in keyof Events<T> & string as `on${Capitalize<Type>}`]?: Listener<T, Type>;
};

type Elements = {
  [T in Tag]: new () => Tags[T] & {
    $props: HTMLAttributes & PublicProps & Properties<T> & Listeners<T>;
  };
};

declare module "vue" {
  interface GlobalComponents extends Elements {}
}

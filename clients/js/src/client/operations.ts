// Ties each call in routes/ to the generated schema, so that `tsc` fails when the two differ.

import type { paths } from "../schema.js";

export type Method = "get" | "post" | "put" | "patch" | "delete";

/** The routes that take this method. */
export type Route<M extends Method> = {
  [R in keyof paths]: paths[R][M] extends { responses: unknown } ? R : never;
}[keyof paths];

type Operation<M extends Method, R extends keyof paths> = NonNullable<paths[R][M]>;
type Content<T> = T extends { content: infer Types } ? Types[keyof Types] : void;
type Success<Replies> = Content<Replies[Extract<keyof Replies, 200 | 201 | 202 | 204>]>;

type Nullable<T> = { [Name in keyof T]: T[Name] | null };

/** A null is left out of the URL, so a `next_cursor` or a `watch_key` can be passed as it is. */
export type Query<R extends keyof paths, M extends Method = "get"> = Nullable<
  NonNullable<Operation<M, R>["parameters"]["query"]>
>;

export type Inputs<M extends Method, R extends keyof paths> = Pick<
  Operation<M, R>["parameters"],
  "path" | "header"
> & { query?: Query<R, M>; body?: Content<Operation<M, R>["requestBody"]> };

export type Reply<M extends Method, R extends keyof paths> = Success<Operation<M, R>["responses"]>;

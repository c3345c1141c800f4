import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Client } from "../src/index.js";
import { SERVER } from "./support.js";

const spec = JSON.parse(readFileSync(new URL("../../../openapi/openapi.json", import.meta.url)));

export const needsAdminOrMail = ({ tags }) => ["staff", "email"].includes(tags[0]);

/** A client that notes in `reached` the route that each of its methods calls. */
export function recorded(reached, options) {
  let calling;
  const fetch = (url, init) => {
    reached.set(calling, `${init.method} ${new URL(url).pathname}`);
    return globalThis.fetch(url, init);
  };
  const real = new Client(SERVER, { ...options, fetch });
  const client = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...values) =>
          real[(calling = name)](...values),
    },
  );

  function checkReached(isWanted) {
    for (const [path, operations] of Object.entries(spec.paths)) {
      for (const [method, operation] of Object.entries(operations)) {
        if (!isWanted(operation)) continue;
        const name = operation.operationId.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
        const route = new RegExp(`^${method.toUpperCase()} ${path.replace(/{\w+}/g, "[^/]+")}$`);
        assert.match(reached.get(name) ?? `${name} was not called`, route);
      }
    }
  }
  return { client, real, checkReached };
}

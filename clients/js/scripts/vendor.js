/** Copies the library that draws QR codes into the page, with its licence, so that it works offline. */

import { readFile, writeFile } from "node:fs/promises";

const read = (name) => readFile(`node_modules/lean-qr/${name}`, "utf8");
const { version } = JSON.parse(await read("package.json"));
const notice = `/*! lean-qr ${version}, copied by \`npm run vendor\`.\n\n${await read("LICENSE")}*/\n`;
await writeFile(
  `${process.argv[2] ?? "../web/vendor"}/lean-qr.js`,
  notice + (await read("index.mjs")),
);

// node build-recipes.js FOLDER ENTRY...: bundles the manual's components, which are in that folder.

import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "svelte/compiler";
import { compileScript, parse } from "vue/compiler-sfc";

const ENTRIES = {
  react: `import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
    import Game from "./Game.jsx"; createRoot(app).render(<StrictMode><Game /></StrictMode>);`,
  app: `import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
    import App from "./App.jsx"; createRoot(app).render(<StrictMode><App /></StrictMode>);`,
  vue: `import { createApp } from "vue"; import Game from "./Game.vue"; createApp(Game).mount(app);`,
  svelte: `import { mount } from "svelte"; import Game from "./Game.svelte"; mount(Game, { target: app });`,
  "embed-react": `import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
    import Embed from "./Embed.tsx"; createRoot(app).render(<StrictMode><Embed server={server} /></StrictMode>);`,
  "embed-vue": `import { createApp } from "vue"; import Embed from "./Embed.vue"; createApp(Embed, { server }).mount(app);`,
  "embed-svelte": `import { mount } from "svelte"; import Embed from "./Embed.svelte"; mount(Embed, { target: app, props: { server } });`,
};

const templateOptions = {
  compilerOptions: { isCustomElement: (tag) => tag.startsWith("wordnet-") },
};

const components = {
  name: "components",
  setup(bundler) {
    bundler.onLoad({ filter: /\.(vue|svelte)$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const contents = path.endsWith(".vue")
        ? compileScript(parse(source).descriptor, {
            id: path,
            inlineTemplate: true,
            templateOptions,
          }).content
        : compile(source, {}).js.code;
      return { contents, loader: "ts" };
    });
  },
};

const [folder, ...names] = process.argv.slice(2);
for (const name of names) {
  await build({
    stdin: { contents: ENTRIES[name], loader: "jsx", resolveDir: folder },
    outfile: `${folder}/${name}.js`,
    bundle: true,
    format: "esm",
    jsx: "automatic",
    nodePaths: [fileURLToPath(new URL("../node_modules", import.meta.url))],
    plugins: [components],
  });
}

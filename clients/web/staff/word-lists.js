/** Uploading a word list, and removing one. */

import { fill, h } from "../dom.js";
import { rowList } from "../lists.js";
import { allLexicons, client, newClient } from "../session.js";
import { attempt, card, checkField, choiceField, form, linesField, textField } from "../widgets.js";
import { languageName } from "../wording.js";
import { deedButton, entry } from "./deeds.js";

/** @import { Schemas } from "../../client/index.js" */

const POLL_MS = 1000;
const UPLOAD_SECONDS = 600;
const ACCENTS = [
  ["", "As usual"],
  ["fold", "Mädchen is MADCHEN"],
  ["expand", "Mädchen is MAEDCHEN"],
  ["skip", "Leave such words out"],
];
const NAMES = [
  ["", "As the list suggests"],
  ["drop", "Leave them out"],
  ["keep", "Keep them"],
];

/** @type {import("./screen.js").Part} */
export async function wordListsPart({ signal }) {
  /** @returns {Promise<void>} */
  const changed = () => {
    allLexicons.forget();
    return list.refresh();
  };
  const list = rowList(
    "Word lists",
    null,
    async () => ({ items: (await client.listLexicons({ signal })).lexicons }),
    ({ id, size, language, recommended, built_in }) =>
      entry(
        [
          h("strong", {}, id),
          h(
            "span",
            { class: "quiet" },
            `${languageName(language)} · ${size.toLocaleString()} words${recommended ? " · Default" : ""}`,
          ),
        ],
        !recommended &&
          !built_in &&
          deedButton(
            "Remove",
            `${id} can be removed only if no game or puzzle has used it.`,
            () => client.deleteLexicon(id).then(changed),
            () => null,
          ),
      ),
  );
  await list.refresh();
  return h("div", { class: "columns" }, uploadCard(signal, changed), list.element);
}

/**
 * @param {AbortSignal} signal
 * @param {() => Promise<void>} added
 */
function uploadCard(signal, added) {
  const result = h("div", { class: "fields", role: "status" });
  const optional = { required: false };
  const send = async () => {
    fill(result, h("p", {}, "Importing… A large list takes a minute or two."));
    try {
      const job = await importList(await uploadOf(new FormData(fields)), signal);
      fill(result, job.report && h("pre", { tabindex: 0 }, job.report));
      if (job.error) throw new Error(job.error);
    } finally {
      result.querySelector("p")?.remove();
    }
    // The form takes no upload until this one returns, so it does not wait for the lists.
    attempt(added)();
  };
  /** @type {HTMLFormElement} */
  const fields = form(
    "Upload",
    send,
    textField("Files: text, a table, JSON, or a .dic with its .aff", {
      name: "files",
      type: "file",
      multiple: true,
    }),
    textField("Id, which games will show", { name: "id", maxlength: 64, autocapitalize: "none" }),
    textField("Language, such as es or pt-BR, if not English", { name: "language", ...optional }),
    checkField("Leave out offensive words, if it is English", { name: "family", checked: true }),
    checkField("Only try it, and store nothing", { name: "dry_run", checked: true }),
    h(
      "details",
      {},
      h("summary", {}, "More options"),
      h(
        "div",
        { class: "fields" },
        linesField("Source and permission notice", { name: "credits" }),
        textField("A table’s columns, with commas between", { name: "columns", ...optional }),
        textField("Encoding, if not Unicode", { name: "encoding", ...optional }),
        choiceField("Accents, with the English tiles", "accents", ACCENTS),
        choiceField("Words with a capital", "names", NAMES),
        textField("A tile set, as JSON", { name: "tiles", type: "file", ...optional }),
        checkField("Report every word skipped or changed", { name: "show_all" }),
      ),
    ),
  );
  return card("Add a list", fields, result);
}

/**
 * @param {Schemas["Upload"]} upload
 * @param {AbortSignal} signal
 */
async function importList(upload, signal) {
  const auth = client.token ? "bearer" : "cookie";
  const patient = newClient({ auth, token: client.token, timeoutSeconds: UPLOAD_SECONDS });
  let job = await patient.uploadLexicon(upload, { signal });
  while (job.status === "running") {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    job = await client.getJob(job.id, { signal });
  }
  return job;
}

/**
 * @param {FormData} values
 * @returns {Promise<Schemas["Upload"]>}
 */
async function uploadOf(values) {
  /** @param {string} name */
  const text = (name) => String(values.get(name)).trim() || null;
  const [files, tiles] = /** @type {[File[], File]} */ ([
    values.getAll("files"),
    values.get("tiles"),
  ]);
  return {
    id: text("id") ?? "",
    files: await Promise.all(
      files.map(async (file) => ({ name: file.name, base64: await base64(file) })),
    ),
    language: text("language"),
    credits: text("credits"),
    encoding: text("encoding"),
    columns: text("columns")?.split(/\s*,\s*/),
    accents: /** @type {Schemas["Upload"]["accents"]} */ (text("accents")),
    drop_names: text("names") ? text("names") === "drop" : null,
    tiles: (await tiles.text()) || null,
    family: values.has("family") && /^en\b/i.test(text("language") ?? "en"),
    show_all: values.has("show_all"),
    dry_run: values.has("dry_run"),
  };
}

/**
 * The server works out a file's encoding, so it gets the bytes.
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

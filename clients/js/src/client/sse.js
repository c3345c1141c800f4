/**
 * Splits Server-Sent Events out of text that arrives in pieces of any size.
 * The browser's own EventSource would do this, but it cannot send a bearer token.
 */
export class EventParser {
  #partLine = "";
  #afterReturn = false;
  /** @type {string[]} */
  #data = [];
  /** @type {string | null} */
  #id = null;
  /** @type {string | null} The `id` of the last whole message, even one with no data. */
  lastId = null;
  #onComment;

  /** @param {(comment: string) => void} [onComment] */
  constructor(onComment) {
    this.#onComment = onComment;
  }

  /**
   * @param {string} text
   * @returns {string[]} The data of each event that this piece completes.
   */
  push(text) {
    if (!text) return [];
    // If the last piece ended in the middle of a CRLF, drop the LF that begins this one.
    const rest = this.#afterReturn ? text.replace(/^\n/, "") : text;
    this.#afterReturn = text.endsWith("\r");
    const lines = (this.#partLine + rest).split(/\r\n|\r|\n/);
    this.#partLine = lines.pop() ?? "";
    const events = [];
    for (const line of lines) {
      if (line.startsWith("data:")) this.#data.push(line.replace(/^data: ?/, ""));
      else if (line.startsWith("id:")) this.#id = line.replace(/^id: ?/, "");
      else if (line.startsWith(":")) this.#onComment?.(line.slice(1).trim());
      else if (!line) {
        this.lastId = this.#id;
        if (this.#data.length) events.push(this.#data.splice(0).join("\n"));
      }
    }
    return events;
  }
}

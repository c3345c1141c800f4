import { BaseClient, call } from "../base.js";

/** @import { CallOptions } from "../base.js" */
/** @import { Query } from "../operations.js" */
/** @import * as Api from "../../types.js" */

/** The rule sets and word lists that a server offers. */
export class CatalogRoutes extends BaseClient {
  /**
   * @param {CallOptions & Query<"/v1/rules">} [options] With the `lexicon` whose tiles to give.
   * @returns {Promise<Api.Schemas["RulesList"]>}
   */
  async listRules(options) {
    return this[call]("get", "/v1/rules", { query: { lexicon: options?.lexicon } }, options);
  }

  /**
   * All that it takes to draw and explain a game.
   * @param {string} rulesId
   * @param {CallOptions & Query<"/v1/rules/{rules_id}">} [options] With the game's `lexicon`.
   * @returns {Promise<Api.Rules>}
   */
  async getRules(rulesId, options) {
    const inputs = { path: { rules_id: rulesId }, query: { lexicon: options?.lexicon } };
    return this[call]("get", "/v1/rules/{rules_id}", inputs, options);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["LexiconList"]>}
   */
  async listLexicons(options) {
    return this[call]("get", "/v1/lexicons", {}, options);
  }

  /**
   * @param {string} lexiconId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Lexicon>}
   */
  async getLexicon(lexiconId, options) {
    return this[call](
      "get",
      "/v1/lexicons/{lexicon_id}",
      { path: { lexicon_id: lexiconId } },
      options,
    );
  }

  /**
   * @param {string} lexiconId
   * @param {CallOptions} [options]
   * @returns {Promise<string[]>}
   */
  async listWords(lexiconId, options) {
    const text = await this[call](
      "get",
      "/v1/lexicons/{lexicon_id}/words",
      { path: { lexicon_id: lexiconId } },
      options,
    );
    return text.split("\n").filter(Boolean);
  }

  /**
   * @param {string} lexiconId
   * @param {string} word
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["WordLookup"]>}
   */
  async checkWord(lexiconId, word, options) {
    const path = { lexicon_id: lexiconId, word };
    return this[call]("get", "/v1/lexicons/{lexicon_id}/words/{word}", { path }, options);
  }
}

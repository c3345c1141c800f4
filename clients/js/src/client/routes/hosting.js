import { BaseClient, call } from "../base.js";

/** @import { CallOptions } from "../base.js" */
/** @import * as Api from "../../types.js" */

/** What the server offers and stores, and the links in its mail. */
export class HostingRoutes extends BaseClient {
  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["Server"]>}
   */
  async getServer(options) {
    return this[call]("get", "/v1/server", {}, options);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["Notice"]>}
   */
  async getNotice(options) {
    return this[call]("get", "/v1/notice", {}, options);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["StoredData"]>}
   */
  async getMyData(options) {
    return this[call]("get", "/v1/me/data", {}, options);
  }

  /**
   * @param {Api.Schemas["LinkToken"]} body
   * @param {CallOptions} [options]
   */
  async confirmEmail(body, options) {
    await this[call]("post", "/v1/email/confirm", { body, once: true }, options);
  }

  /**
   * @param {Api.Schemas["ResetRequest"]} body
   * @param {CallOptions} [options]
   */
  async requestPasswordReset(body, options) {
    await this[call]("post", "/v1/password-resets", { body, once: true }, options);
  }

  /**
   * Every session of the account ends, so sign in afterwards.
   * @param {Api.Schemas["NewPassword"]} body
   * @param {CallOptions} [options]
   */
  async resetPassword(body, options) {
    await this[call]("post", "/v1/password-resets/confirm", { body, once: true }, options);
  }

  /**
   * Stop reminders.
   * @param {{ token: string }} query
   * @param {CallOptions} [options]
   */
  async unsubscribe(query, options) {
    await this[call]("post", "/v1/email/unsubscribe", { query }, options);
  }
}

/** A guest's two ways to an account: signing in and registering. */

import { ApiError } from "../../client/index.js";
import { h } from "../dom.js";
import { firstItems } from "../lists.js";
import { checkStill, client, forgetPlayer, newClient, whoAmI } from "../session.js";
import { ask, card, form, textField, toast } from "../widgets.js";
import { counted } from "../wording.js";

/** @import { Player, SignIn } from "../../client/index.js" */

const USERNAME = {
  name: "username",
  autocomplete: "username",
  autocapitalize: "none",
  spellcheck: "false",
};
const NEW_USERNAME = {
  ...USERNAME,
  minlength: 3,
  maxlength: 32,
  pattern: "[A-Za-z0-9][A-Za-z0-9_.\\-]*",
  title: "Letters, digits, _, . and -",
};
export const NEW_PASSWORD = {
  name: "password",
  type: "password",
  autocomplete: "new-password",
  minlength: 8,
};
export const OLD_PASSWORD = { type: "password", autocomplete: "current-password" };

/**
 * @param {Player} guest
 * @param {() => void} done Called once the browser is signed in.
 */
export function guestCards(guest, done) {
  /** @param {Record<string, string>} values */
  const signIn = async ({ username, password }) => {
    await checkStill(guest);
    const login = { username, password };
    if (!(await settleGames(guest, login))) return;
    await client.signIn(login).catch(wrongPassword);
    forgetPlayer();
    done();
  };
  /** @param {Record<string, string>} values */
  const register = async ({ username, password }) => {
    // A reply can be lost after the guest has become the account, on this try or an earlier one.
    const registered = async () => {
      const me = await whoAmI();
      return me?.id === guest.id && me.username === username;
    };
    if (!(await registered())) {
      await checkStill(guest);
      await client.createAccount({ username, password }).catch(async (error) => {
        if (!(await registered())) throw error;
      });
    }
    toast("Your account is ready, and your games are in it.");
    done();
  };
  return [
    card(
      "Sign in",
      form(
        "Sign in",
        signIn,
        textField("Username", USERNAME),
        textField("Password", { ...OLD_PASSWORD, name: "password" }),
      ),
      h("a", { href: "#/reset-password" }, "Forgot your password?"),
    ),
    card(
      "Register",
      form(
        "Register",
        register,
        textField("Username", NEW_USERNAME),
        textField("Password (8 characters or more)", NEW_PASSWORD),
      ),
    ),
  ];
}

/**
 * Signing in moves the guest's games to the account, and they may be someone else's. So ask first.
 * @param {Player} guest
 * @param {SignIn} login
 * @returns {Promise<boolean>} Whether to go on and sign in.
 */
async function settleGames(guest, login) {
  const { items: games } = await firstItems(Infinity, "games", (query) => client.listGames(query));
  if (!games.length) return true;
  // A client with no cookie tries the password, which leaves the guest as it is.
  const trial = newClient();
  const { player } = await trial.signIn(login).catch(wrongPassword);
  await trial.signOut();

  const stuck = games.filter(({ seats }) => seats.some(({ player_id }) => player_id === player.id));
  const movable = games.length - stuck.length;
  const answer = await ask(
    "What about the games in this browser?",
    [
      `${guest.name} has ${counted(games.length, "game")} here. `,
      stuck.length > 0 &&
        `${counted(stuck.length, "game")} against ${player.username} cannot move to that account. `,
      h("strong", {}, `Nobody can play as ${guest.name} again once you have signed in.`),
    ],
    movable ? ["Leave them", `Move ${counted(movable, "game")}`] : ["Sign in anyway"],
  );
  if (answer === "Leave them") await client.signOut();
  return answer !== null;
}

/**
 * Keeps the server's own words, which would otherwise be taken for a session that has ended.
 * @param {unknown} error
 * @returns {never}
 */
function wrongPassword(error) {
  throw error instanceof ApiError && error.status === 401 ? new Error(error.message) : error;
}

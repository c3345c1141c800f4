import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { needsAdminOrMail, recorded } from "./operations.js";
import { guest, member, offer, until } from "./support.js";

const { ADMIN_TOKEN, MAIL_FOLDER } = process.env;
const skip = !ADMIN_TOKEN && "It needs an admin and an SMTP server. Run pytest tests/web.";

async function mailedToken(address, screen) {
  const file = join(MAIL_FOLDER, address);
  const find = () => new RegExp(`${screen}\\?token=(\\w+)\\s`).exec(readFileSync(file, "utf8"));
  await until(() => existsSync(file) && find());
  return { token: find()[1] };
}

test(
  "every operation for staff or email has a method, which the server accepts",
  { skip },
  async () => {
    const { client, checkReached } = recorded(new Map(), { token: ADMIN_TOKEN });
    const [fox, friend] = [await member(), await guest()];
    const { id } = fox.player;
    const email = `${id}@example.org`;
    await fox.updateMe({ email, reminders: true, current_password: "seven tiles" });
    await client.confirmEmail(await mailedToken(email, "confirm-email"));
    const game = await fox.joinGame((await offer(friend, fox, { starter: 1 })).id);
    await client.unsubscribe(await mailedToken(email, "unsubscribe"));
    assert.equal((await fox.getMe()).reminders, false);

    const report = await friend.createReport({ player_id: id, reason: "name" });
    assert((await client.getOverview()).open_reports >= 1);
    assert.equal((await client.listReports({ status: "open" })).reports[0].id, report.id);
    assert.equal((await client.closeReport(report.id, { note: "Renamed." })).note, "Renamed.");
    assert.equal((await client.cancelGame(game.id)).status, "cancelled");
    const renamed = await client.renamePlayer(id, { name: `Quiet ${id}` });
    assert.deepEqual((await client.listManagedPlayers({ q: renamed.name })).players, [renamed]);
    await client.releaseName(id);
    await client.suspendPlayer(id, { reason: "Stalling." });
    await assert.rejects(fox.getMe(), { code: "suspended", message: /Stalling\./ });
    await client.restorePlayer(id);
    assert.equal((await client.getManagedPlayer(id)).sanctions.length, 4);
    assert.equal((await client.setRole(id, { role: "moderator" })).role, "moderator");
    assert.equal((await client.createResetLink((await member()).player.id)).mailed, false);

    assert.equal(await client.requestPasswordReset({ email }), undefined);
    const link = await mailedToken(email, "reset-password");
    await client.resetPassword({ ...link, password: "eight tiles" });
    await assert.rejects(fox.getMe(), { code: "unauthenticated" });

    assert.deepEqual(await client.setNotice({ text: "Back at six." }), await friend.getNotice());
    await client.clearNotice();
    const job = await client.uploadLexicon({
      id,
      files: [{ name: "pets.txt", text: "cat\ndog\n" }],
    });
    await until(async () => (await client.getJob(job.id)).status !== "running");
    await client.deleteLexicon(id);
    assert.equal((await client.listLog({ limit: 1 })).entries[0].lexicon_id, id);
    checkReached(needsAdminOrMail);
  },
);

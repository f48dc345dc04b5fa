// A browser follows an invite through a meeting point to a host at home. tests/nat/run sets the
// scene, and runs this in another home.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import test from 'node:test';
import { startPlayer } from './player.js';

const { GLOAM_PROGRAMS, GLOAM_INVITE, GLOAM_HOST_DATA, GLOAM_GUEST_ADDRESS } = process.env;

/** @param {string[]} command */
function ctl(...command) {
    return execFileSync(`${GLOAM_PROGRAMS}/gloam-server`,
        ['ctl', '--data-dir', `${GLOAM_HOST_DATA}`, ...command], { encoding: 'utf8' });
}

test('an invite leads a browser to the host, who sees and can ban its address', async (t) => {
    const player = await startPlayer(t);
    await player.page.goto(`${GLOAM_INVITE}`.replace('#', '?name=Wick#'));
    await player.awaitScreen('Game Active');
    await player.frames(10);
    await player.screenshot('invited');
    assert.match(ctl('players'), new RegExp(`Wick.*${GLOAM_GUEST_ADDRESS}`));

    ctl('ban', `${GLOAM_GUEST_ADDRESS}`, '1h');
    await player.awaitScreen('Disconnected');
    ctl('unban', `${GLOAM_GUEST_ADDRESS}`);
});

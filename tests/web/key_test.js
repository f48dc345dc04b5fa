// A browser's player key: kept over a reload, and replaced by one from another machine.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { FIXTURES, startServer } from './harness.js';
import { startPlayer } from './player.js';

test('a key outlasts a reload, and so does one that is pasted in', async (t) => {
    const [code] = JSON.parse(readFileSync(join(FIXTURES, 'player-key-1.json'), 'utf8')).keys;
    const server = await startServer(t, ['--members-only']);
    const player = await startPlayer(t);
    const visit = async () => {
        await player.page.goto(`${server.url}?room=Porch`);
        await player.awaitScreen('Disconnected');
        return /your key is (\w+)/.exec(await player.awaitText(/your key is/))?.[1];
    };
    await player.page.goto(server.url);
    await player.awaitScreen('Intro');
    await player.pressFor('Escape', 'Welcome');
    await player.choose('Not Now', 'Title');
    await player.until('the settings', async () => await player.stored('settings.json'));
    const first = await visit();
    assert.equal(await visit(), first);

    await player.pressFor('Escape', 'Title');
    await player.choose('Settings', 'Settings');
    await player.choose('Your Key', 'Your Key');
    await player.choose('Type or paste a key', () => player.isTyping());
    await player.page.keyboard.sendCharacter(code);
    await player.frames(4);
    await player.choose('Import',
        async () => (await player.texts()).some((text) => /next visit/.test(text)));
    await player.screenshot('key-imported');
    await player.until('the key',
        async () => (await player.stored('player-key.json')).includes(code));
    const second = await visit();
    assert.notEqual(second, first);

    server.ctl('admit', `${second}`);
    await player.page.reload();
    await player.awaitScreen('Lobby');
});

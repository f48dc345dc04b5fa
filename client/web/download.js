// Fetches the game's files behind one progress bar.
import { element } from './elements.js';

/**
 * @param {Asset} asset
 * @param {HTMLProgressElement} progress
 */
async function download(asset, progress) {
    const response = await fetch(asset.url);
    if (!response.ok || !response.body) {
        throw new Error(`${asset.url}: status ${response.status}`);
    }
    const bytes = new Uint8Array(asset.size);
    const reader = response.body.getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
        bytes.set(part.value, size);
        size += part.value.length;
        progress.value += part.value.length;
    }
    if (size !== asset.size) {
        throw new Error(`${asset.url}: cut short`);
    }
    return bytes.buffer;
}

/** @param {Asset[]} assets */
export function downloadAll(assets) {
    const progress = element('progress', HTMLProgressElement);
    progress.max = assets.reduce((total, asset) => total + asset.size, 0);
    return Promise.all(assets.map((asset) => download(asset, progress))).catch((error) => {
        throw new Error(`The game did not download (${error.message}). Reload to try again.`);
    });
}

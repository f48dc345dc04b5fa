// Calls the program once for each frame, and keeps it running while the tab is hidden.
import { showProblem } from './elements.js';

const HIDDEN_PERIOD_MS = 50;
const EARLY_MS = 3; // A capped frame may come this early, rather than a whole refresh late.
const TAP_FRAMES = 2; // One to read a tap, and one for the field that it opens.

/**
 * @param {() => number} frame Returns the least time until the next.
 * @param {() => void} afterTap
 */
export function runFrames(frame, afterTap) {
    let due = 0;
    let ranAt = 0;
    let hasCrashed = false;

    function run() {
        ranAt = performance.now();
        try {
            due = hasCrashed ? Infinity : Math.max(due + frame(), ranAt);
        } catch (error) {
            hasCrashed = true;
            showProblem(`Gloam has stopped (${error}). Reload to carry on.`);
            throw error;
        }
    }

    function animate() {
        requestAnimationFrame(animate);
        if (performance.now() >= due - EARLY_MS) {
            run();
        }
    }
    requestAnimationFrame(animate);

    // A hidden tab gets no frames and hardly any timers, but its workers are left alone.
    const source = new Blob([`setInterval(() => postMessage(0), ${HIDDEN_PERIOD_MS})`]);
    new Worker(URL.createObjectURL(source)).onmessage = () => {
        if (document.hidden && performance.now() - ranAt > HIDDEN_PERIOD_MS / 2) {
            run();
        }
    };

    // iOS opens its keyboard only during the tap itself, so the program hears of it at once.
    window.addEventListener('touchend', () => {
        for (let i = 0; i < TAP_FRAMES; i++) {
            run();
        }
        afterTap();
    });
}

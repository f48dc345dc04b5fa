// The parts of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new Error(`The page lacks its ${id}.`);
    }
    return found;
}

/** @param {string} text */
export function showProblem(text) {
    element('problem', HTMLParagraphElement).textContent = text;
    element('progress', HTMLProgressElement).hidden = true;
    element('cover', HTMLDivElement).hidden = false;
}

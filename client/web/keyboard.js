// Shares the keys between SDL and the browser. Text goes through a real field, which brings paste,
// input methods and a phone's keyboard with it.
import { element } from './elements.js';

// Kept in the field, because a phone's Backspace shows only as something deleted.
const PADDING = '_';
const BROWSER_KEYS = /^(F5|F6|F11|F12|Browser|Audio|Media)/;
const EDITING_KEYS = /^(Enter|Escape|Tab|Backspace|Delete|Home|End|Arrow|Page|Shift|Control|Alt)/;
const MODIFIERS = /^(Control|Alt|Meta)$/;

/** @param {KeyboardEvent} event */
function isBrowserShortcut(event) {
    const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !MODIFIERS.test(event.key);
    return BROWSER_KEYS.test(event.key) || (isChord && !/^(Enter|Backspace)$/.test(event.key));
}

export class Keyboard {
    /**
     * It must be made before SDL starts, so as to hear each key first.
     * @param {() => Program} program
     */
    constructor(program) {
        this.program = program;
        this.isTyping = false;
        this.field = element('typing', HTMLInputElement);
        window.addEventListener('keydown', (event) => this.share(event), true);
        window.addEventListener('keypress', (event) => event.stopImmediatePropagation(), true);
        window.addEventListener('mouseup', () => this.focus());
        this.field.addEventListener('input', (event) =>
            this.read(event instanceof InputEvent && event.isComposing));
        this.field.addEventListener('compositionend', () => this.read(false));
    }

    /** @param {KeyboardEvent} event */
    share(event) {
        const isText = this.isTyping && (event.isComposing || !EDITING_KEYS.test(event.key));
        if (isText || isBrowserShortcut(event)) {
            event.stopImmediatePropagation();
            this.focus();
        } else if (!MODIFIERS.test(event.key)) {
            event.preventDefault();
        }
    }

    /** @param {boolean} isComposing */
    read(isComposing) {
        const value = this.field.value;
        const text = value.startsWith(PADDING) ? value.slice(PADDING.length) : value;
        this.send('web_compose', isComposing ? text : '');
        if (isComposing) {
            return;
        }
        if (value) {
            // What is pasted often drags spaces along.
            this.send('web_type', text.length > 1 ? text.trim() : text);
        } else {
            this.program()._web_erase();
        }
        this.field.value = PADDING;
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    send(name, text) {
        const LENGTH_MAX = 2000; // More than any field takes; it is passed on the stack.
        this.program().ccall(name, null, ['string'], [text.slice(0, LENGTH_MAX)]);
    }

    /** @param {boolean} isTyping */
    setTyping(isTyping) {
        this.isTyping = isTyping;
        this.field.value = PADDING;
        if (isTyping) {
            this.focus();
        } else {
            this.field.blur();
        }
    }

    focus() {
        if (this.isTyping) {
            this.field.focus({ preventScroll: true });
        }
    }
}

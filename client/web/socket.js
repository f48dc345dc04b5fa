// A WebSocket that the program polls.

export class PolledSocket {
    /** @param {string} path Relative to the page, so that sub-paths and https need no setting. */
    constructor(path) {
        const url = new URL(path, location.href);
        url.protocol = url.protocol === 'https:' ? 'wss:' : 'ws:';
        this.hasOpened = false;
        this.closeCode = 0;
        this.closeNumber = 0;
        /** @type {Uint8Array[]} */
        this.messages = [];
        this.socket = new WebSocket(url);
        this.socket.binaryType = 'arraybuffer';
        this.socket.onopen = () => {
            this.hasOpened = true;
        };
        this.socket.onmessage = ({ data }) => {
            if (data instanceof ArrayBuffer) {
                this.messages.push(new Uint8Array(data));
            }
        };
        this.socket.onclose = ({ code, reason }) => {
            this.closeCode = code;
            this.closeNumber = parseInt(reason, 10) || 0;
        };
    }

    /** @param {Uint8Array} bytes */
    send(bytes) {
        if (this.socket.readyState === WebSocket.OPEN) {
            this.socket.send(bytes);
        }
    }
}

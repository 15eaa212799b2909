// The site in build/web, served from a sub-path to headless Chromium, and the desktop's programs.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** @import { BrowserContext, BrowserContextOptions, Page } from "playwright-core" */
/** @typedef {Window & typeof globalThis & {runFrames(count: number): void}} Paced */

const site = process.env.BURROWBOUND_SITE ?? "build/web";
const programs = resolve(process.env.BURROWBOUND_PROGRAMS ?? "build/bin");
const subPath = "/some/where/";
/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Takes the page's frames out of the browser's hands, so that each is exactly one tick. */
function paceByHand() {
    /** @type {FrameRequestCallback[]} */
    const waiting = [];
    let frames = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    /** @type {Paced} */ (window).runFrames = (count) => {
        for (; count > 0; --count, ++frames) {
            for (const callback of waiting.splice(0)) callback(frames && (frames * 1000) / 60 + 1);
        }
    };
}

/** Decoding every sound would be a large part of each test. */
function holdBackSounds() {
    const { fetch } = window;
    window.fetch = (file) => (/\.(wav|ogg)$/.test(String(file)) ? new Promise(() => {}) : fetch(file));
}

export class Tab {
    /** @param {Page} page */
    constructor(page) {
        this.page = page;
    }

    async ready() {
        await this.page.waitForSelector("#picture");
    }

    /** @param {number} count */
    async run(count) {
        await this.page.evaluate((frames) => /** @type {Paced} */ (window).runFrames(frames), count);
    }

    /**
     * Each is followed by time enough for a wipe.
     * @param {string[]} keys
     */
    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.run(key.startsWith("Arrow") ? 2 : 30);
        }
    }

    /**
     * @param {string[]} keys
     * @param {number} ticks
     */
    async hold(keys, ticks) {
        for (const key of keys) await this.page.keyboard.down(key);
        await this.run(ticks);
        for (const key of keys) await this.page.keyboard.up(key);
    }

    /** The picture's pixels. */
    async picture() {
        const url = await this.page.evaluate(() => document.querySelector("canvas")?.toDataURL() ?? "");
        return PNG.sync.read(Buffer.from(url.split(",")[1], "base64")).data;
    }

    async messages() {
        return (await this.page.locator("#messages p").allTextContents()).join("\n");
    }

    /** @param {string} button */
    async download(button) {
        const arriving = this.page.waitForEvent("download");
        await this.page.locator(button).dispatchEvent("click");
        return readFile(await (await arriving).path(), "utf8");
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    async drop(name, text) {
        await this.page.evaluate(
            async (given) => {
                const dataTransfer = new DataTransfer();
                const file = new File([given.text], given.name);
                dataTransfer.items.add(file);
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                // The page has read it by the time that two more readings are over.
                await file.arrayBuffer();
                await file.arrayBuffer();
            },
            { name, text },
        );
    }
}

export class Browser {
    /** @type {{file: string, bytes: number}[]} */
    served = [];
    /** @type {string[]} Uncaught errors, missing files, and requests that left the site. */
    faults = [];
    /** Where the desktop's programs run and save. */
    folder = mkdtempSync(join(tmpdir(), "burrowbound-web-"));
    home = "";
    /** @type {import("playwright-core").Browser | undefined} */
    #chromium;
    #server = createServer(async ({ url = "" }, response) => {
        const file = new URL(url, this.home).pathname.replace(subPath, "") || "index.html";
        try {
            const content = await readFile(join(site, file));
            this.served.push({ file, bytes: content.length });
            response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" });
            response.end(content);
        } catch {
            this.faults.push(`missing: ${url}`);
            response.writeHead(404).end();
        }
    });

    /** @param {string[]} flags */
    async start(flags = []) {
        await new Promise((listening) => this.#server.listen(0, "127.0.0.1", () => listening(null)));
        const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
        this.home = `http://127.0.0.1:${port}${subPath}`;
        const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
        this.#chromium = await chromium.launch({
            executablePath: process.env.CHROMIUM ?? onPath(),
            args: ["--disable-gpu", "--disable-quic", ...flags],
        });
    }

    async stop() {
        await this.#chromium?.close();
        this.#server.close();
        rmSync(this.folder, { recursive: true });
    }

    async closeWindows() {
        for (const context of this.#chromium?.contexts() ?? []) await context.close();
    }

    /**
     * A window with storage of its own.
     * @param {BrowserContextOptions & {sound?: boolean}} options
     */
    async window({ sound, ...options } = {}) {
        if (!this.#chromium) throw new Error("the browser has not started");
        const context = await this.#chromium.newContext({ viewport: { width: 700, height: 420 }, ...options });
        // Only a hang should reach it, however busy the machine.
        context.setDefaultTimeout(180_000);
        await context.addInitScript(paceByHand);
        if (!sound) await context.addInitScript(holdBackSounds);
        context.on("weberror", (error) => this.faults.push(String(error.error())));
        context.on("dialog", (dialog) => {
            if (dialog.type() !== "beforeunload") this.faults.push(`a dialog: ${dialog.message()}`);
            dialog.accept();
        });
        context.on("request", (request) => {
            if (!request.url().startsWith(this.home)) this.faults.push(`fetched ${request.url()}`);
        });
        return context;
    }

    /**
     * Loads the game, which has yet to run its first tick.
     * @param {string} query
     * @param {BrowserContext} [context]
     */
    async open(query, context) {
        const tab = new Tab(await (context ?? (await this.window())).newPage());
        await tab.page.goto(this.home + query);
        await tab.ready();
        return tab;
    }

    /** @param {string} command */
    desktop(command) {
        const [program, ...words] = command.split(" ");
        const env = { ...process.env, XDG_DATA_HOME: this.folder };
        return execFileSync(join(programs, program), words, { cwd: this.folder, env });
    }

    /**
     * @param {string} words
     * @param {number} ticks
     */
    screenshot(words, ticks) {
        return PNG.sync.read(this.desktop(`burrowbound ${words} --screenshot - --ticks ${ticks}`)).data;
    }
}

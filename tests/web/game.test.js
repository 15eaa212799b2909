import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { PNG } from "pngjs";
import { Browser } from "./browser.js";

/** @import { Tab } from "./browser.js" */

const browser = new Browser();
/** How much of an adventure is checked tick by tick. 120000 is all of it. */
const adventureTicks = Number(process.env.BURROWBOUND_TICKS ?? 30_000);
const phone = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const turnedPhone = { ...phone, viewport: { width: 780, height: 340 } };

before(() => browser.start());
after(() => browser.stop());
afterEach(async () => {
    await browser.closeWindows();
    assert.deepEqual(browser.faults.splice(0), []);
});

/** @param {string} name */
const inFolder = (name) => join(browser.folder, name);

/**
 * @param {Buffer} ours
 * @param {Buffer} theirs
 */
function assertSame(ours, theirs) {
    assert.ok(ours.equals(theirs), "the pictures differ");
}

/**
 * @param {Tab} tab
 * @param {string} file
 */
function stored(tab, file) {
    return tab.page.evaluate((name) => localStorage.getItem(`burrowbound/${name}`), file);
}

/** @param {Tab} tab */
async function beginSavedDungeon(tab) {
    await tab.press("ArrowDown", "Enter");
    assert.match(await tab.page.title(), /Dungeon.*seed \d+/i);
    await tab.hold(["ArrowLeft"], 25);
}

/** @param {Tab} tab */
async function copied(tab) {
    await tab.page.context().grantPermissions(["clipboard-read"]);
    return tab.page.evaluate(() => navigator.clipboard.readText());
}

/**
 * The buttons of the replay so far, with the ticks for which each set was held.
 * @param {Tab} tab
 */
async function recordedInputs(tab) {
    return JSON.parse(await tab.download("#replays")).inputs;
}

/**
 * @param {Tab} tab
 * @param {string} selector
 */
async function boxOf(tab, selector) {
    const box = await tab.page.locator(selector).boundingBox();
    assert.ok(box, `${selector} is not shown`);
    return { ...box, middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
}

for (const [query, words] of [
    ["adventure&seed=胡萝卜&bot", "adventure --seed 胡萝卜 --bot"],
    ["seed=7&stage=3&adventure&bot&lang=zh", "adventure --seed 7 --stage 3 --bot --lang zh"],
    ["platformer&seed=18446744073709551615&chasm=1/3", "platformer --seed 18446744073709551615 --chasm 1/3"],
    ["lab=dungeon&seed=7&order=stack&rooms=3", "lab dungeon --seed 7 --order stack --rooms 3"],
]) {
    test(`?${query} draws what the desktop does`, async () => {
        const tab = await browser.open(`?${query}`);
        // For a screenshot, the lab runs to its end by itself.
        if (query.startsWith("lab")) await tab.page.keyboard.press("Space");
        await tab.run(240);
        assertSame(await tab.picture(), browser.screenshot(words, 240));
    });
}

test("from the title, Enter steps the lab and goes on to play", async () => {
    const tab = await browser.open("");
    await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    assert.match(await tab.page.title(), /lab/i);
    const seed = new URL(tab.page.url()).searchParams.get("seed");
    let presses = 0;
    for (; /lab/i.test(await tab.page.title()) && presses < 200; ++presses) {
        await tab.page.keyboard.press("Enter");
        await tab.run(1);
    }
    assert.ok(presses > 10, `it took ${presses} presses`);
    await tab.run(40);
    assert.equal(tab.page.url(), `${browser.home}?dungeon&seed=${seed}`);
});

test("a run played with keys goes on after a reload, in a second tab and on the desktop", async () => {
    const tab = await browser.open("");
    await beginSavedDungeon(tab);
    const title = await tab.page.title();
    const begun = await stored(tab, "dungeon-save.json");
    await tab.page.reload();
    await tab.ready();
    const played = await stored(tab, "dungeon-save.json");
    assert.notEqual(played, begun);
    await tab.press("Enter");
    assert.equal(await tab.page.title(), title);

    const second = await browser.open("", tab.page.context());
    await second.press("Enter");
    assertSame(await second.picture(), await tab.picture());

    writeFileSync(inFolder("saves.json"), await second.download("#saves"));
    browser.screenshot("saves.json", 1);
    assert.equal(readFileSync(inFolder("burrowbound/dungeon-save.json"), "utf8"), played);

    // Where the two tabs go apart, both runs are kept.
    await second.hold(["ArrowUp"], 20);
    await second.page.reload();
    const theirs = await stored(second, "dungeon-save.json");
    await tab.hold(["ArrowDown"], 20);
    await tab.page.reload();
    assert.notEqual(theirs, played);
    assert.equal(await stored(tab, "dungeon-save.json"), theirs);
    assert.ok(await stored(tab, "dungeon-save-2.json"));
});

test("a browser that refuses storage is told so, and its run can still be carried away", async () => {
    const refusing = await browser.window();
    await refusing.addInitScript(() => {
        const get = () => {
            throw new DOMException("Access is denied for this document.", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
    });
    const tab = await browser.open("", refusing);
    assert.match(await tab.messages(), /refuses storage/);
    await beginSavedDungeon(tab);

    const elsewhere = await browser.open("");
    await elsewhere.drop("saves.json", await tab.download("#saves"));
    await elsewhere.run(30);
    await elsewhere.press("Enter");
    assert.equal(await elsewhere.page.title(), await tab.page.title());
});

test("a replay recorded in the browser verifies on the desktop", async () => {
    const tab = await browser.open("?adventure&seed=7&record=run.replay");
    await tab.hold(["ArrowRight"], 100);
    await tab.hold(["ArrowRight", "Space"], 30);
    await tab.hold(["KeyC"], 30);
    writeFileSync(inFolder("ours.replay"), await tab.download("#replays"));
    assert.match(String(browser.desktop("burrowgen replay ours.replay")), /all 1\d\d ticks .* match/);
    assert.ok((await recordedInputs(tab)).length >= 6);
});

test("a dropped replay from the desktop verifies, and one that was changed does not", async () => {
    browser.screenshot("adventure --seed 5 --bot --record theirs.replay", adventureTicks);
    const stage = Number(/match; \w+ stage (\d+)/.exec(String(browser.desktop("burrowgen replay theirs.replay")))?.[1]);
    assert.ok(stage > 3, "the replay should hold both kinds of stage");
    const replay = JSON.parse(readFileSync(inFolder("theirs.replay"), "utf8"));
    const tab = await browser.open("?lab");
    // A replay stops at the first tick that differs.
    const stageReached = async (/** @type {object} */ dropped) => {
        await tab.drop("theirs.replay", JSON.stringify(dropped));
        await tab.run(30);
        await tab.press(...Array(5).fill("ArrowRight"));
        // At 32 times the speed, but for the wipes.
        await tab.run(Math.ceil(adventureTicks / 32) + 40 * stage);
        return Number(/Stage (\d+)/.exec(await tab.page.title())?.[1]);
    };
    assert.equal(await stageReached(replay), stage);
    assert.equal(await stageReached({ ...replay, checks: `AAAA${replay.checks.slice(4)}` }), 1);
});

test("a dropped level plays, also from Tiled's XML, and a faulty one leaves the game as it was", async () => {
    const tab = await browser.open("");
    for (const name of ["<b>我的.txt", "mine.tmx"]) {
        browser.desktop(`burrowgen level --seed 3 -o ${name} --format ${name.endsWith("tmx") ? "tmx" : "ascii"}`);
        await tab.drop(name, readFileSync(inFolder(name), "utf8"));
        await tab.run(30);
        assert.ok((await tab.page.title()).includes(name));
    }
    await tab.drop("broken.json", '{"kind":');
    await tab.run(30);
    assert.match(await tab.page.title(), /mine\.tmx/);
});

test("copy gives a link that holds the seed as text, whatever it looks like", async () => {
    const seed = `-it's <img src=x onerror="alert(1)"> & $1 #%`;
    const tab = await browser.open(`?lab=level&raw&seed=${encodeURIComponent(seed)}&mute&utm_source=x`);
    await tab.press("Control+c");
    const link = new URL(await copied(tab));
    assert.deepEqual([...link.searchParams], [["lab", "level"], ["seed", seed], ["raw", ""]]);
    assert.ok((await tab.page.title()).includes(seed));
    assert.equal(await tab.page.locator("img").count(), 1);

    const adventure = await browser.open("?adventure&mode=rogue&seed=7&record=x.replay");
    await adventure.press("Escape", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
    assert.equal(await copied(adventure), `${browser.home}?adventure&seed=7&mode=rogue`);
});

test("an address that cannot be met gets a message, and the title", async () => {
    const window = await browser.window();
    for (const [query, cause] of [
        ["lab=dungeon&rooms=99999999999", "from 1 to 100000"],
        ["platformer&width=1000000&height=100", "at most 2000000 tiles"],
        ["<script>alert(1)</script>=1", "unknown option '--<script>alert(1)</script>"],
        ["platformer&hero=/dev/stdin", "/dev/stdin"],
        ["dungeon&seed=a%00b", "%00"],
        ["screenshot=x.png", "for the desktop"],
    ]) {
        const tab = await browser.open(`?${query}`, window);
        await tab.run(1);
        assert.ok((await tab.messages()).includes(cause), await tab.messages());
        assert.equal(tab.page.url(), browser.home);
        await tab.page.close();
    }
});

test("a seed is typed through an input method, or pasted as a link", async () => {
    const tab = await browser.open("");
    const { keyboard } = tab.page;
    await tab.press("ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter");
    await keyboard.type("wa x");
    await keyboard.press("Backspace");
    const inputMethod = await tab.page.context().newCDPSession(tab.page);
    await inputMethod.send("Input.imeSetComposition", { text: "luobo", selectionStart: 5, selectionEnd: 5 });
    await inputMethod.send("Input.insertText", { text: "萝卜" });
    await tab.page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
    await tab.page.evaluate((link) => navigator.clipboard.writeText(link), `${browser.home}?adventure&seed=42`);
    await tab.press("Control+v", "Enter");
    assert.match(await tab.page.title(), /seed wa 萝卜42$/);
});

test("the page and the game follow the browser's language", async () => {
    const tab = await browser.open("?dungeon&seed=7", await browser.window({ locale: "zh-CN" }));
    await tab.run(20);
    assertSame(await tab.picture(), browser.screenshot("dungeon --seed 7 --lang zh", 20));
    for (const label of await tab.page.locator("nav > *").allTextContents()) assert.match(label, /^\p{sc=Han}+$/u);
});

test("fingers and a gamepad press what keys do, in eight directions and several at once", async () => {
    const query = "?adventure&seed=7&stage=3&record=run.replay";
    // B is also the classic games' Use.
    const keyOf = { a: ["Space"], b: ["KeyC", "Enter"], x: ["KeyX"], y: ["KeyV"] };
    const moves = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]].map(([x, y], turn) => {
        const buttons = /** @type {(keyof keyOf)[]} */ ([["a"], [], ["x", "b"], ["y"]][turn % 4]);
        return { x, y, buttons };
    });
    const keys = await browser.open(query);
    for (const { x, y, buttons } of moves) {
        const arrows = [["ArrowLeft", "", "ArrowRight"][x + 1], ["ArrowUp", "", "ArrowDown"][y + 1]];
        await keys.hold([...arrows.filter(Boolean), ...buttons.flatMap((button) => keyOf[button])], 5);
        await keys.run(1);
    }
    const expected = await recordedInputs(keys);
    assert.equal(expected.length, 4 * moves.length);

    for (const device of [phone, turnedPhone]) {
        const tab = await browser.open(query, await browser.window(device));
        const screen = await tab.page.context().newCDPSession(tab.page);
        const stick = (await boxOf(tab, "#stick")).middle;
        for (const { x, y, buttons } of moves) {
            const thumbs = await Promise.all(buttons.map((button) => boxOf(tab, `[data-pad=${button}]`)));
            const points = [{ x: stick.x + 24 * x, y: stick.y + 24 * y }, ...thumbs.map(({ middle }) => middle)];
            const touchPoints = points.map((point, id) => ({ ...point, id }));
            await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
            await tab.run(5);
            await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
            await tab.run(1);
        }
        assert.deepEqual(await recordedInputs(tab), expected);
    }

    const padded = await browser.open(query);
    for (const move of moves.flatMap((held) => [held, { x: 0, y: 0, buttons: [] }])) {
        await padded.page.evaluate(({ x, y, buttons }) => {
            const pressed = [..."abxy"].map((name) => ({ pressed: buttons.some((held) => held === name) }));
            // The stick is never quite straight.
            const pad = { id: "a pad", axes: [x || 0.2, y || -0.2], buttons: pressed };
            Object.assign(navigator, { getGamepads: () => [null, pad] });
            dispatchEvent(new Event("gamepadconnected"));
        }, move);
        await padded.run(move.x || move.y ? 5 : 1);
    }
    assert.deepEqual(await recordedInputs(padded), expected);
});

test("on a phone the title and the lab work by tapping", async () => {
    const tab = await browser.open("?lab=dungeon&seed=7", await browser.window(turnedPhone));
    const picture = await boxOf(tab, "#picture");
    const tap = async (/** @type {number} */ x, /** @type {number} */ y) => {
        await tab.page.touchscreen.tap(picture.x + (x * picture.width) / 320, picture.y + (y * picture.height) / 180);
        await tab.run(40);
    };
    // The end of the timeline, and then the pad's A.
    await tap(317.5, 16);
    await tab.page.tap("[data-pad=a]");
    await tab.run(40);
    assert.equal(tab.page.url(), `${browser.home}?dungeon&seed=7`);

    await tab.page.goto(browser.home);
    await tab.ready();
    await tap(260, 125);
    assert.match(await tab.page.title(), /lab/i);
});

test("each of the game's pixels is a whole block of the display's", async (context) => {
    for (const { density, size, scale } of [
        { density: 1.25, size: "853,700", scale: 3 },
        { density: 2.625, size: "533,500", scale: 4 },
    ]) {
        // An emulated density is drawn in another way than a display's own.
        const dense = new Browser();
        context.after(() => dense.stop());
        await dense.start([`--force-device-scale-factor=${density}`, `--window-size=${size}`]);
        const tab = await dense.open("?platformer&seed=7", await dense.window({ viewport: null }));
        await tab.run(5);
        const picture = await tab.picture();
        const box = await boxOf(tab, "#picture");
        const [left, top] = [box.x, box.y].map((edge) => Math.round(edge * density));
        const display = PNG.sync.read(await tab.page.screenshot());
        let wrong = 0;
        for (let y = 0; y < 180 * scale; ++y) {
            for (let x = 0; x < 320 * scale; ++x) {
                const pixel = picture.readUInt32LE(4 * (Math.floor(y / scale) * 320 + Math.floor(x / scale)));
                wrong += Number(display.data.readUInt32LE(4 * ((top + y) * display.width + left + x)) !== pixel);
            }
        }
        assert.deepEqual([Math.round(box.width * density), wrong], [320 * scale, 0]);
    }
});

test("a hidden tab saves and pauses, and the game's option fills the screen", async () => {
    const tab = await browser.open("");
    await beginSavedDungeon(tab);
    const begun = await stored(tab, "dungeon-save.json");
    await tab.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.notEqual(await stored(tab, "dungeon-save.json"), begun);
    // The pause menu's last row leaves for the title.
    await tab.run(2);
    await tab.press("ArrowUp", "Enter");
    assert.equal(await tab.page.title(), "Burrowbound");

    await tab.press("Alt+Enter");
    await tab.page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
});

test("sound is fetched after the title shows, and heard after the first press", async () => {
    const window = await browser.window({ sound: true });
    /** @type {number[]} */
    const secondsPlayed = [];
    await window.exposeFunction("played", (/** @type {number} */ seconds) => secondsPlayed.push(seconds));
    await window.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
            Reflect.get(globalThis, "played")(this.buffer?.duration);
            start.call(this);
        };
    });
    browser.served = [];
    const tab = await browser.open("", window);
    assert.deepEqual(browser.served.filter(({ file }) => /ogg|wav|-rest/.test(file)), []);
    const music = tab.page.waitForResponse(/music\/title\.ogg/);
    await tab.run(5);
    await music;
    assert.equal(secondsPlayed.length, 0);
    const heardBoth = () => Math.max(...secondsPlayed) > 20 && Math.min(...secondsPlayed) < 1;
    for (let presses = 0; presses < 600 && !heardBoth(); ++presses) await tab.press("ArrowDown");
    assert.ok(heardBoth(), `heard only ${secondsPlayed}`);
});

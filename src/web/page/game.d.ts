// What the compiled game offers the page (src/web/bindings.cpp), and what it asks of it.

export type PadMake = "xbox360" | "xbox_one" | "ps4" | "ps5" | "nintendo";
export type Area = { x: number; y: number; width: number; height: number };

/** Places are in the game's pixels. */
export interface Game {
    frame(milliseconds: number): void;
    key(usage: number, down: boolean): void;
    /** By the names of PadButton in src/host/keys.hpp, in snake case. */
    pad(button: string, down: boolean, make: PadMake): void;
    point(x: number, y: number): void;
    click(x: number, y: number, byFinger: boolean): void;
    rightClick(): void;
    scroll(notchesUp: number): void;
    type(text: string): void;
    compose(text: string): void;
    copy(): void;
    paste(): void;
    interrupt(): void;
    open(file: string): void;
    setFullscreen(on: boolean): void;
    /** Saves what it can. False if leaving now would lose something. */
    secure(): boolean;
    savesFile(): string;
    say(key: string): string;
    padLabel(button: string): string;
}

export interface Page {
    screen: {
        present(rgba: Uint8Array): void;
        setFullscreen(on: boolean): void;
    };
    keyboard: {
        label(usage: number): string;
        setTextField(area: Area | null): void;
    };
    clipboard: {
        /** Null unless the player has just pasted. */
        read(): string | null;
        write(text: string): void;
    };
    /** A change gives the reason why it failed, or "". */
    store: {
        read(name: string): string | null;
        write(name: string, text: string | null): string;
    };
    sound: {
        setEffects(names: string[]): void;
        setGains(music: number, effects: number): void;
        playEffect(index: number, pitch: number): void;
        /** Silence is "". */
        playTune(name: string, loops: boolean, fadeMilliseconds: number): void;
    };
    languages: readonly string[];
    setTitle(title: string): void;
    setCommand(command: string): void;
    linkTo(command: string): string;
    /** Puts a glyph file among the game's files, some time later. */
    fetchFont(file: string): void;
    reword(): void;
}

/** The game's own files, which are in memory. */
export interface Files {
    mkdir(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
}

export interface Program {
    FS: Files;
    /** Null if the words are refused, with the reason printed. */
    start(page: Page, words: string[]): Game | null;
}

export default function load(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
    print(line: string): void;
    printErr(line: string): void;
}): Promise<Program>;

const sampleRate = 44100;
/** A decoded tune takes some 30 MB. */
const tunesKept = 3;

/** Plays what src/web/page_speaker.cpp chooses. A sound that has not arrived is left out. */
export class Sound {
    /** It decodes before the first press, until which a browser lets nothing be heard. */
    #decoder = new OfflineAudioContext(2, 1, sampleRate);
    /** @type {{context: AudioContext, music: GainNode, effects: GainNode} | undefined} */
    #output;
    #gains = { music: 0, effects: 0 };
    /** @type {string[]} */
    #effectNames = [];
    /** @type {(AudioBuffer | null)[]} */
    #effects = [];
    /** @type {Map<string, Promise<AudioBuffer | null>>} */
    #tunes = new Map();
    #wanted = { name: "", loops: false };
    /** @type {{source: AudioBufferSourceNode, fade: GainNode} | undefined} */
    #playing;
    #fetching = false;

    /** Nothing is fetched before this, so that the first screen need not wait. */
    beginFetching() {
        this.#fetching = true;
        this.#startTune();
        // A few at a time, to leave a slow line free for the music. The menus' sounds are last.
        const waiting = [...this.#effectNames.entries()];
        const work = async () => {
            for (let next; (next = waiting.pop()); ) {
                this.#effects[next[0]] = await this.#fetch(`sounds/${next[1]}.wav`);
            }
        };
        for (let worker = 0; worker < 4; ++worker) work();
    }

    /** Call it on every press. */
    wake() {
        if (this.#effectNames.length === 0) return;
        if (this.#output) return void this.#output.context.resume();
        const context = new AudioContext({ sampleRate });
        const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 3, ratio: 20, attack: 0 });
        limiter.connect(context.destination);
        const [music, effects] = [new GainNode(context), new GainNode(context)];
        music.connect(limiter);
        effects.connect(limiter);
        this.#output = { context, music, effects };
        this.setGains(this.#gains.music, this.#gains.effects);
        this.#startTune();
    }

    /** @param {boolean} hidden */
    setHidden(hidden) {
        if (hidden) this.#output?.context.suspend();
        else this.#output?.context.resume();
    }

    /** @param {string[]} names */
    setEffects(names) {
        this.#effectNames = names;
    }

    /**
     * @param {number} music
     * @param {number} effects
     */
    setGains(music, effects) {
        this.#gains = { music, effects };
        if (!this.#output) return;
        this.#output.music.gain.value = music;
        this.#output.effects.gain.value = effects;
    }

    /**
     * @param {number} index
     * @param {number} pitch
     */
    playEffect(index, pitch) {
        const buffer = this.#effects[index];
        if (!buffer || this.#output?.context.state !== "running") return;
        const source = new AudioBufferSourceNode(this.#output.context, { buffer, playbackRate: pitch });
        source.connect(this.#output.effects);
        source.start();
    }

    /**
     * @param {string} name
     * @param {boolean} loops
     * @param {number} fadeMilliseconds
     */
    playTune(name, loops, fadeMilliseconds) {
        if (this.#playing) {
            const { source, fade } = this.#playing;
            const now = fade.context.currentTime;
            const end = now + fadeMilliseconds / 1000;
            fade.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, end);
            source.stop(end);
            this.#playing = undefined;
        }
        this.#wanted = { name, loops };
        this.#startTune();
    }

    async #startTune() {
        const wanted = this.#wanted;
        if (!this.#fetching || !wanted.name) return;
        const buffer = await this.#tune(wanted.name);
        if (!buffer) this.#tunes.delete(wanted.name);
        if (!buffer || !this.#output || this.#playing || wanted !== this.#wanted) return;
        const source = new AudioBufferSourceNode(this.#output.context, { buffer, loop: wanted.loops });
        const fade = new GainNode(this.#output.context);
        source.connect(fade).connect(this.#output.music);
        source.start();
        this.#playing = { source, fade };
    }

    /** @param {string} name */
    #tune(name) {
        const tune = this.#tunes.get(name) ?? this.#fetch(`music/${name}.ogg`);
        this.#tunes.delete(name);
        this.#tunes.set(name, tune);
        if (this.#tunes.size > tunesKept) this.#tunes.delete([...this.#tunes.keys()][0]);
        return tune;
    }

    /** @param {string} file */
    async #fetch(file) {
        try {
            return await this.#decoder.decodeAudioData(await (await fetch(file)).arrayBuffer());
        } catch (error) {
            console.warn(file, error);
            return null;
        }
    }
}

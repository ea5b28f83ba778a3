// Every sound is synthesised. Browsers allow none before a click.

let audio = null;
let output = null;
let on = false;
const lastPlayed = new Map();
const SPACING = 120; // many tables at once would otherwise add up to a roar

export function isOn() {
  return on;
}

export function toggle() {
  set(!on);
  play("pop");
}

export function set(wanted) {
  if (!audio) {
    audio = new AudioContext();
    output = new DynamicsCompressorNode(audio);
    output.connect(audio.destination);
  }
  on = wanted;
  if (on) audio.resume();
  else audio.suspend();
}

export function play(name, delay = 0) {
  const at = performance.now() + delay;
  if (!on || Math.abs(at - (lastPlayed.get(name) ?? -Infinity)) < SPACING) return;
  lastPlayed.set(name, at);
  SOUNDS[name](audio.currentTime + delay / 1000);
}

function envelope(source, at, length, volume, attack = 0.004) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(volume, at + attack);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + length);
  source.connect(gain).connect(output);
}

function tone(at, pitch, length, volume, { type = "sine", to = pitch } = {}) {
  const oscillator = new OscillatorNode(audio, { type, frequency: pitch });
  oscillator.frequency.setValueAtTime(pitch, at);
  oscillator.frequency.exponentialRampToValueAtTime(to, at + length);
  envelope(oscillator, at, length, volume);
  oscillator.start(at);
  oscillator.stop(at + length);
}

function noise(at, pitch, length, volume, { to = pitch, attack } = {}) {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 2 });
  filter.frequency.setValueAtTime(pitch, at);
  filter.frequency.exponentialRampToValueAtTime(to, at + length);
  envelope(source.connect(filter), at, length, volume, attack);
  source.start(at);
}

function tune(at, pitches, step, length, volume) {
  pitches.forEach((pitch, index) => {
    const held = index === pitches.length - 1 ? 2.5 : 1;
    tone(at + index * step, pitch, length * held, volume, { type: "triangle" });
  });
}

// A bell's partials are no harmonic series: hum, prime, minor third, fifth, nominal and above.
// Each is a multiple of the pitch, a loudness, and seconds to fade.
const PARTIALS = [
  [0.5, 0.25, 4],
  [1, 0.5, 3.2],
  [1.19, 0.3, 2.4],
  [1.5, 0.14, 1.8],
  [2, 0.42, 2],
  [2.006, 0.2, 2],
  [2.66, 0.16, 1],
  [3.01, 0.14, 0.8],
  [4.1, 0.1, 0.5],
];

const SOUNDS = {
  bell(at) {
    for (let strike = 0; strike < 6; strike++) {
      const when = at + strike * 0.45;
      for (const [ratio, volume, fade] of PARTIALS) tone(when, 660 * ratio, fade, volume * 0.4);
      noise(when, 4000, 0.04, 0.3);
    }
  },
  dice(at) {
    for (const after of [0, 0.09, 0.2, 0.29, 0.36, 0.41, 0.45]) {
      noise(at + after, 1500 + Math.random() * 1400, 0.05, 0.7 - after);
      tone(at + after, 260 + Math.random() * 80, 0.05, 0.1);
    }
  },
  slide: (at) => noise(at, 400, 0.5, 0.35, { to: 1800, attack: 0.18 }),
  steal(at) {
    tone(at, 300, 0.32, 0.25, { type: "triangle", to: 1500 });
    tune(at + 0.36, [392, 370, 294], 0.13, 0.22, 0.25);
  },
  step: (at) => tone(at, 520, 0.07, 0.12, { type: "triangle", to: 420 }),
  flip: (at) => noise(at, 2600, 0.12, 0.4, { to: 900 }),
  setback: (at) => tune(at, [330, 311, 294, 247], 0.14, 0.24, 0.22),
  turn: (at) => tune(at, [659, 880, 1175], 0.11, 0.28, 0.3),
  pop: (at) => tone(at, 480, 0.16, 0.22, { to: 980 }),
  sparkle: (at) => tune(at, [1047, 1319, 1568, 2093], 0.07, 0.3, 0.12),
  unwrap(at) {
    noise(at, 3000, 0.25, 0.45, { to: 1200 });
    tune(at + 0.1, [523, 659, 784, 1047], 0.07, 0.35, 0.2);
  },
  fanfare(at) {
    tune(at, [392, 523, 659, 784, 659, 784, 1047], 0.15, 0.5, 0.24);
    tune(at, [196, 262, 330, 392, 330, 392, 523], 0.15, 0.5, 0.14);
  },
};

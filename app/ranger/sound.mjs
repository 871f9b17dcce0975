// Turns the runtime's events into synthesised sounds.

/** @type {AudioContext | undefined} */
let audio;
// A browser allows sound only after a touch or a key.
for (const type of ['pointerup', 'keydown']) addEventListener(type, () => (audio ??= new AudioContext()).resume());

/** Glides through some pitches, in hertz. @type {(type: OscillatorType, pitches: number[], seconds: number, volume: number) => void} */
function tone(type, pitches, seconds, volume) {
  if (!audio || volume <= 0) return;
  const [voice, envelope, now] = [new OscillatorNode(audio, { type }), new GainNode(audio, { gain: 0 }), audio.currentTime];
  voice.frequency.setValueCurveAtTime(pitches, now, seconds);
  envelope.gain.setValueCurveAtTime([0, volume, volume * 0.8, volume * 0.5, 0], now, seconds);
  voice.connect(envelope).connect(audio.destination);
  voice.start(now);
  voice.stop(now + seconds);
}

/** @type {(event: import('faunakit').WorldEvent, listener: import('faunakit').Point) => void} */
export function playSound({ kind, name, species, x, y }, listener) {
  const nearness = 1 - Math.hypot(x - listener.x, y - listener.y) / 300;
  if (name === 'footfall') tone('triangle', species === 'moose' ? [150, 60] : [320, 140], 0.05, (nearness - 0.7) * 0.3);
  if (name === 'call' && species === 'wolf') tone('sine', [300, 470, 520, 510, 490, 440, 330], 1.6, nearness * 0.2);
  if (name === 'call' && species !== 'wolf') tone('triangle', [700, 1000, 800], 0.15, nearness * 0.05);
  if (kind === 'attacked' || kind === 'hurt') tone('sawtooth', [240, 70], 0.12, nearness * 0.12);
}

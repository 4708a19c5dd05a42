"""Write every sound to assets/sounds and print what each measures once decoded."""

import io
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import Generator

from tools.sound.effects import EFFECTS
from tools.sound.music import PIECES
from tools.sound.music.recording import record
from tools.sound.studio import RATE, Signal, peak_db
from tools.sound.voices import VOICES

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
SEED = 250
EFFECT_COMPRESSION = 0.3
MUSIC_COMPRESSION = 0.78


def seeded(name: str) -> Generator:
    """A stream for each sound, so that editing one leaves the others alone."""
    return np.random.default_rng([SEED, *name.encode()])


def encode(signal: Signal, compression: float) -> bytes:
    buffer = io.BytesIO()
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    with soundfile.SoundFile(
        buffer, "w", RATE, channels, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        # The Vorbis encoder can overflow the stack when given a long signal all at once.
        for start in range(0, len(signal), RATE):
            file.write(signal[start : start + RATE])
    return buffer.getvalue()


def decode(ogg: bytes) -> Signal:
    return np.asarray(soundfile.read(io.BytesIO(ogg))[0])


def save(name: str, signal: Signal, compression: float) -> None:
    path = SOUNDS / f"{name}.ogg"
    ogg = encode(signal, compression)
    decoded = decode(ogg)
    # Ogg streams get a random serial number, so rewriting the same sound would still be a diff.
    if not (path.exists() and np.array_equal(decoded, decode(path.read_bytes()))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(ogg)
    seconds, kilobytes = len(decoded) / RATE, len(ogg) / 1000
    print(f"{name:28}{seconds:6.2f} s{peak_db(decoded):7.1f} dBFS peak{kilobytes:6.0f} kB")


def main() -> None:
    for name, effect in (EFFECTS | VOICES).items():
        save(name, effect.render(seeded(name)), EFFECT_COMPRESSION)
    for name, piece in PIECES.items():
        save(name, record(seeded(name), piece), MUSIC_COMPRESSION)


if __name__ == "__main__":
    main()

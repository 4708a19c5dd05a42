"""The shipped sounds, measured as the game's own mixer decodes them."""

from pathlib import Path

import numpy as np
import pygame
import pytest

from game.session.reactions import Reaction

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 44_100
COUNTS = [f"count-{step}" for step in range(12)]
INTERFACE = ["move", "confirm", "back", "refuse", "turn", "join"]
CARDS = ["shuffle", "deal", "pick", "unpick", "card", "whoosh", "flip", "sweep"]
EVENTS = ["die", "reveal", "papayoo", "ouch", "total", "fanfare"]
DRAMA = ["hold", "pounce", "point", "duck", "clean", "overtake", "last-round", "cheer"]
EFFECTS = INTERFACE + CARDS + EVENTS + DRAMA + COUNTS + list(Reaction)


@pytest.fixture(scope="module")
def sounds():
    """Every file by name, as stereo samples between -1 and 1."""
    # Another test may have left the mixer open, and expect to find it as it was.
    previous_format = pygame.mixer.get_init()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        try:
            return {
                path.stem: pygame.sndarray.array(pygame.mixer.Sound(path)) / 32768
                for path in SOUNDS.glob("*.ogg")
            }
        finally:
            pygame.mixer.quit()
            if previous_format:
                pygame.mixer.init(*previous_format)


def peak_db(signal):
    return 20 * np.log10(np.abs(signal).max() + 1e-9)


def rms_db(signal):
    return 10 * np.log10(np.mean(signal**2) + 1e-18)


def pitch(signal):
    return np.abs(np.fft.rfft(signal[:, 0], RATE)).argmax()


def test_every_sound_ships_and_nothing_else(sounds):
    assert set(sounds) == {*EFFECTS, "music"}


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_is_audible_with_headroom(sounds, name):
    assert -24 < peak_db(sounds[name]) <= -3
    assert rms_db(sounds[name]) > -40


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_starts_and_ends_near_zero(sounds, name):
    assert peak_db(sounds[name][0]) < -40
    assert peak_db(sounds[name][-RATE // 1000 :]) < -60


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_has_no_leading_silence(sounds, name):
    assert peak_db(sounds[name][: RATE // 100]) > peak_db(sounds[name]) - 30


@pytest.mark.parametrize("name", ["move", "deal", "card", "flip"])
def test_frequent_effect_is_short_and_gentle(sounds, name):
    assert len(sounds[name]) < 0.2 * RATE
    assert rms_db(sounds[name]) < rms_db(sounds["papayoo"]) - 6


def test_counts_rise_through_a_pentatonic_scale(sounds):
    pitches = np.array([pitch(sounds[name]) for name in COUNTS])
    semitones = np.round(12 * np.log2(pitches / pitches[0]))
    assert semitones.tolist() == [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26]


def test_music_is_a_small_stereo_loop_with_headroom(sounds):
    music = sounds["music"]
    assert 60 <= len(music) / RATE <= 80
    assert (SOUNDS / "music.ogg").stat().st_size < 1_000_000
    assert peak_db(music) <= -6
    assert rms_db(music) > -30
    assert rms_db(music[:, 0] - music[:, 1]) > -45


def test_music_seam_is_an_ordinary_step(sounds):
    music = sounds["music"]
    ordinary_step = np.diff(music, axis=0).std(axis=0)
    assert np.all(np.abs(music[0] - music[-1]) <= ordinary_step)


def test_music_has_no_gap_at_the_seam(sounds):
    music = sounds["music"]
    window = RATE // 100
    levels = [rms_db(part) for part in np.array_split(music, len(music) // window)]
    # The seam lies in the breath before a downbeat, so it is held to the other quiet moments.
    assert min(levels[-10:] + levels[:10]) > np.percentile(levels, 1)
    assert abs(rms_db(music[-RATE:]) - rms_db(music[:RATE])) < 4

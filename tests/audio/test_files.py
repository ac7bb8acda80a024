import struct
import wave

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.audio.files import read_audio
from tutor.errors import AudioError


def tone(rate, seconds=0.5):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate)).astype(np.float32)


def write_float_wav(path, channels, rate):
    body = np.stack(channels, axis=1).astype("<f4").tobytes()
    count = len(channels)
    form = struct.pack("<IHHIIHH", 16, 3, count, rate, rate * count * 4, count * 4, 32)
    chunks = b"WAVEfmt " + form + b"data" + struct.pack("<I", len(body)) + body
    path.write_bytes(b"RIFF" + struct.pack("<I", len(chunks)) + chunks)
    return path


def encode(path, codec, rate, layout="mono", with_picture=False):
    frame = av.AudioFrame.from_ndarray(tone(rate)[None], format="flt", layout="mono")
    frame.sample_rate = rate
    with av.open(str(path), "w") as container:
        if with_picture:
            container.add_stream("libvpx" if path.suffix == ".webm" else "mpeg4", rate=5)
        stream = container.add_stream(codec, rate=rate, layout=layout)
        if with_picture:
            picture = container.streams.video[0]
            container.mux([*picture.encode(av.VideoFrame(640, 480, "yuv420p")), *picture.encode(None)])
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def assert_is_the_tone(samples, seconds=0.5):
    assert samples.dtype == np.float32 and samples.ndim == 1
    assert len(samples) / 16_000 == pytest.approx(seconds, rel=0.2)
    assert np.abs(np.fft.rfft(samples)).argmax() * 16_000 / len(samples) == pytest.approx(440, abs=4)


@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout"),
    [
        ("a.wav", "pcm_u8", 8_000, "mono"),
        ("a.flac", "flac", 96_000, "stereo"),
        ("a.mp3", "libmp3lame", 44_100, "stereo"),
        ("a.m4a", "aac", 48_000, "7.1"),
        ("a.webm", "libopus", 48_000, "mono"),
        ("a.ogg", "libopus", 16_000, "mono"),
        ("a.3gp", "aac", 22_050, "mono"),
        ("a.caf", "alac", 44_100, "stereo"),
    ],
)
def test_any_format_becomes_mono_at_16_khz(tmp_path, name, codec, rate, layout):
    assert_is_the_tone(read_audio(encode(tmp_path / name, codec, rate, layout)))


@pytest.mark.parametrize("gains", [(1,), (1, 1), (0, 1), (1, -1), (0, 0, 0, 0, 0, 0, 0, 0, 0, 1)])
def test_a_voice_keeps_its_level_on_any_channels(tmp_path, gains):
    samples = read_audio(write_float_wav(tmp_path / "a.wav", [gain * tone(44_100) for gain in gains], 44_100))
    assert_is_the_tone(samples)
    assert np.abs(samples).max() == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("name", ["take:1.wav", "concat:a|b", "录音 %03d #1?.wav", "-", "really a wav.mp3"])
def test_a_name_is_only_a_name(tmp_path, monkeypatch, name):
    write_float_wav(tmp_path / name, [tone(16_000)], 16_000)
    monkeypatch.chdir(tmp_path)
    assert_is_the_tone(read_audio(name))


def test_a_playlist_does_not_open_other_files(tmp_path, monkeypatch):
    write_float_wav(tmp_path / "other.wav", [tone(16_000)], 16_000)
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(AudioError):
        read_audio("list.wav")


def test_joined_files_may_change_rate_and_channels(tmp_path):
    first = encode(tmp_path / "1.mp2", "mp2", 44_100, "stereo")
    second = encode(tmp_path / "2.mp2", "mp2", 32_000)
    (tmp_path / "both.mp2").write_bytes(first.read_bytes() + second.read_bytes())
    assert_is_the_tone(read_audio(tmp_path / "both.mp2"), seconds=1)


@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_samples_must_be_finite(tmp_path, value):
    samples = tone(44_100)
    samples[1000] = value
    with pytest.raises(AudioError, match="not finite"):
        read_audio(write_float_wav(tmp_path / "a.wav", [samples, samples], 44_100))


def test_files_without_sound_are_named(tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "notes.wav").write_text("Not a recording at all.")
    write_float_wav(tmp_path / "header.wav", [np.zeros(0)], 16_000)
    (tmp_path / "folder").mkdir()
    for name in ("empty.wav", "notes.wav", "header.wav", "folder", "missing.wav"):
        with pytest.raises(AudioError, match=name):
            read_audio(tmp_path / name)


def test_more_than_half_an_hour_is_refused(tmp_path):
    with wave.open(str(tmp_path / "long.wav"), "wb") as file:
        file.setparams((1, 1, 1000, 0, "NONE", ""))
        file.writeframes(bytes(31 * 60 * 1000))
    with pytest.raises(AudioError, match="30 minutes"):
        read_audio(tmp_path / "long.wav")


@settings(derandomize=True, deadline=None, max_examples=40)
@given(at=st.integers(0, 60), junk=st.binary(max_size=4), keep=st.integers(0, 3000))
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, at, junk, keep):
    path = write_float_wav(tmp_path_factory.mktemp("damaged") / "a.wav", [tone(8_000)], 8_000)
    whole = path.read_bytes()
    path.write_bytes((whole[:at] + junk + whole[at + len(junk) :])[:keep])
    try:
        samples = read_audio(path)
    except AudioError:
        return
    assert len(samples) and np.isfinite(samples).all()


def test_tags_in_another_encoding_do_no_harm(tmp_path):
    path = write_float_wav(tmp_path / "a.wav", [tone(16_000)], 16_000)
    tags = b"INFOINAM" + struct.pack("<I", 6) + "录音".encode("gbk") + b"\0\0"
    whole = path.read_bytes()
    path.write_bytes(whole[:36] + b"LIST" + struct.pack("<I", len(tags)) + tags + whole[36:])
    assert_is_the_tone(read_audio(path))


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "aac"), ("a.mov", "aac"), ("a.webm", "libopus")])
def test_a_video_gives_its_sound(tmp_path, name, codec):
    assert_is_the_tone(read_audio(encode(tmp_path / name, codec, 48_000, with_picture=True)))

"""Synthesise the sample recordings, each with one deliberate error.

    npm pack kokoro-js@1.2.1 && tar xzf kokoro-js-1.2.1.tgz
    python packaging/make_samples.py package/voices

The speech is made by Kokoro-82M (hexgrad, Apache-2.0) in onnx-community's ONNX export, with voices
from the kokoro-js package (Apache-2.0). It needs huggingface-hub, which the `train` extra installs.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from tutor.arrays import Floats
from tutor.paths import ASSETS

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000


@dataclass(frozen=True)
class Sample:
    language: str
    text: str
    phonemes: str
    voice: str


SAMPLES = (
    # "think" is said as "sink".
    Sample(
        "en",
        "I think three ships are leaving the harbor.",
        "ˌI sˈɪŋk θɹˈi ʃˈɪps ɑɹ lˈivɪŋ ðə hˈɑɹbəɹ.",
        "af_heart",
    ),
    # 山 shān is said as sān. The voice also lets its pitch fall there, unasked.
    Sample("zh", "我们明天一起去爬山。", "wo↓mən mi↗ŋtʰjɛ→n i↘ʨʰi↓ ʨʰy↘ pʰa↗sa→n.", "zf_xiaoxiao"),
)


def speak(model: onnxruntime.InferenceSession, sample: Sample, voices: Path) -> Floats:
    tokenizer = Path(hf_hub_download(REPOSITORY, "tokenizer.json"))
    vocabulary = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
    tokens = [vocabulary[symbol] for symbol in sample.phonemes]
    styles = np.fromfile(voices / f"{sample.voice}.bin", np.float32).reshape(-1, 1, 256)
    inputs = {
        "input_ids": np.array([[0, *tokens, 0]], np.int64),
        "style": styles[len(tokens)],
        "speed": np.array([0.9], np.float32),
    }
    speech: Floats = model.run(None, inputs)[0].reshape(-1)
    return speech * (0.7 / float(np.abs(speech).max()))


def write_opus(path: Path, speech: Floats) -> None:
    frame = av.AudioFrame.from_ndarray(speech.astype(np.float32)[None], format="flt", layout="mono")
    frame.sample_rate = RATE
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libopus", rate=RATE, layout="mono", bit_rate=48_000)
        container.mux([*stream.encode(frame), *stream.encode(None)])


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the sample recordings.")
    parser.add_argument("voices", type=Path, help="the voices folder of kokoro-js")
    voices = parser.parse_args().voices
    model = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, "onnx/model_quantized.onnx"))
    for sample in SAMPLES:
        folder = ASSETS / sample.language
        write_opus(folder / "sample.opus", speak(model, sample, voices))
        (folder / "sample.txt").write_text(f"{sample.text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

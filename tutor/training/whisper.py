"""The shared encoder: Whisper's, frozen, run on unpadded audio."""

from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from tutor.acoustic.encoder import MAX_WINDOW_FRAMES
from tutor.acoustic.spectrum import MEL_BANDS
from tutor.training.export import export_onnx, quantise

SOURCE = "openai/whisper-base"
TAPPED_LAYERS = (3, 4, 5)
_HEAD_WIDTH = 64


class WhisperEncoder(nn.Module):
    """Maps a (1, 80, 2 * frames) spectrum to the tapped layers' states, side by side."""

    def __init__(self, weights: dict[str, Tensor]) -> None:
        super().__init__()
        prefix = "model.encoder."
        self._weights = {
            name.removeprefix(prefix): w for name, w in weights.items() if name.startswith(prefix)
        }
        self._weights["embed_positions.weight"] = self._weights["embed_positions.weight"][:MAX_WINDOW_FRAMES]
        for name, weight in self._weights.items():  # Only registered weights are quantised.
            self.register_buffer(name.replace(".", "_"), weight)

    def forward(self, mel: Tensor) -> Tensor:
        x = functional.gelu(functional.conv1d(mel, *self._pair("conv1"), padding=1))
        x = functional.gelu(functional.conv1d(x, *self._pair("conv2"), stride=2, padding=1)).transpose(1, 2)
        x = x + self._weights["embed_positions.weight"][: x.shape[1]]
        taps = []
        for layer in range(max(TAPPED_LAYERS)):
            name = f"layers.{layer}"
            x = x + self._attend(self._normalise(x, f"{name}.self_attn_layer_norm"), f"{name}.self_attn")
            hidden = self._linear(self._normalise(x, f"{name}.final_layer_norm"), f"{name}.fc1")
            x = x + self._linear(functional.gelu(hidden), f"{name}.fc2")
            if layer + 1 in TAPPED_LAYERS:
                taps.append(x[0])
        return torch.cat(taps, dim=1)

    def _pair(self, name: str) -> tuple[Tensor, Tensor | None]:
        return self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        return functional.linear(x, *self._pair(name))

    def _normalise(self, x: Tensor, name: str) -> Tensor:
        weight, bias = self._pair(name)
        return functional.layer_norm(x, [len(weight)], weight, bias)

    def _attend(self, x: Tensor, name: str) -> Tensor:
        width = len(self._weights[f"{name}.q_proj.weight"])
        query, key, value = (
            self._linear(x, f"{name}.{part}_proj")
            .reshape(-1, width // _HEAD_WIDTH, _HEAD_WIDTH)
            .transpose(0, 1)
            for part in "qkv"
        )
        mixed = torch.softmax(query * _HEAD_WIDTH**-0.5 @ key.transpose(1, 2), dim=-1) @ value
        return self._linear(mixed.transpose(0, 1).reshape(1, -1, width), f"{name}.out_proj")


def export_encoder(path: Path) -> None:
    encoder = WhisperEncoder(load_file(hf_hub_download(SOURCE, "model.safetensors")))
    export_onnx(encoder, {"mel": (torch.zeros(1, MEL_BANDS, 200), 2)}, ["states"], path)
    # A few huge activations enter this product, and would take up the whole of an 8-bit range.
    quantise(path, keep_float=["layers_3_fc2_bias"])

"""Writing a torch module as the ONNX file that ships."""

import logging
import warnings
from collections.abc import Collection, Mapping
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic


def export_onnx(
    module: torch.nn.Module,
    inputs: Mapping[str, tuple[torch.Tensor, int | None]],
    outputs: list[str],
    path: Path,
) -> None:
    """`inputs` maps each name to an example and to the axis whose length varies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings():
        # The tracing exporter announces its successor, which writes this machine's paths into the file.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            tuple(example for example, _ in inputs.values()),
            str(path),
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={
                name: {axis: f"{name}_n"} for name, (_, axis) in inputs.items() if axis is not None
            },
            opset_version=20,
            dynamo=False,
        )


def quantise(path: Path, keep_float: Collection[str] = ()) -> None:
    """Turn a file's matrix products to int8, but for those followed by a bias named in `keep_float`."""
    model = onnx.load(path)
    kept = {name for node in model.graph.node if set(node.input) & set(keep_float) for name in node.input}
    logging.disable(logging.WARNING)  # The quantiser advises a pass that these graphs do not need.
    quantize_dynamic(
        model,
        path,
        op_types_to_quantize=["MatMul"],
        nodes_to_exclude=[node.name for node in model.graph.node if kept & set(node.output)],
        per_channel=True,
        reduce_range=True,  # Seven-bit weights cannot saturate the 16-bit sums of processors without VNNI.
        weight_type=QuantType.QInt8,
    )
    logging.disable(logging.NOTSET)

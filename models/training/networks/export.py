"""Writes a network as ONNX, with its large weights at half width."""

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from .tagger import Tagger

LARGE_WEIGHTS = 4096


class Exported(nn.Module):
    def __init__(self, tagger: Tagger, scale: float) -> None:
        super().__init__()
        self.tagger = tagger
        self.scale = scale

    def forward(self, features: Tensor) -> tuple[Tensor, ...]:
        scores = self.tagger(features.long()) * self.scale
        transitions = self.tagger.transitions
        return (scores,) if transitions is None else (scores, transitions * self.scale)


def halve_weights(model: onnx.ModelProto) -> None:
    """The runtime folds the casts as it loads, so this halves the file at no cost in speed."""
    for weights in model.graph.initializer:
        values = numpy_helper.to_array(weights)
        if values.dtype == np.float32 and values.size >= LARGE_WEIGHTS:
            name = weights.name
            weights.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(0, helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))


def name_outputs(model: onnx.ModelProto, names: list[str]) -> None:
    """PyTorch leaves a constant output, such as a CRF's transitions, with a number for its name."""
    for output, name in zip(model.graph.output, names, strict=True):
        if output.name != name:
            model.graph.node.append(helper.make_node("Identity", [output.name], [name]))
            output.name = name


def write_onnx(
    network: nn.Module, example: Tensor, outputs: dict[str, dict[int, str]], path: Path, state: Tensor | None = None
) -> None:
    """`outputs` names each output's varying axes. `state` is an example of a recurrent network's second input."""
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            (example,) if state is None else (example, state),
            file,  # type: ignore[arg-type]
            input_names=["features"] if state is None else ["features", "state"],
            output_names=list(outputs),
            dynamic_axes={"features": {1: "batch", 2: "rows"}, "state": {0: "batch"}, **outputs},
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(file.getvalue())
    name_outputs(model, list(outputs))
    halve_weights(model)
    onnx.save(model, path)


def export(tagger: Tagger, scale: float, example: Tensor, path: Path) -> None:
    outputs = {"scores": {0: "batch", 1: "rows"}}
    if tagger.transitions is not None:
        outputs["transitions"] = {}
    write_onnx(Exported(tagger, scale), example, outputs, path)

"""Writes a cascade in the three files that server/src/inference/cascade.ts runs."""

import json
from collections.abc import Iterable
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from .encoders import Window
from .export import halve_weights
from .tagger import Cascade

MIDDLE = 128
VECTOR_LEVELS = 127
# With more, a pair of products would overflow 16 bits on processors that lack VNNI.
WEIGHT_LEVELS = 64

FIRST_LAYER = """
    products = MatMulInteger(vectors, weights, middle)
    real = Cast<to = 1>(products)
    scaled = Mul(real, steps)
    layer0 = Add(scaled, bias)
"""


def in_steps(values: Tensor, axis: int, levels: int) -> tuple[Tensor, Tensor]:
    """Whole numbers up to `levels`, and the size of a step. Values along the axis share one."""
    steps = values.abs().amax(axis, keepdim=True).clamp(min=1e-12) / levels
    return (values / steps).round(), steps.flatten()


def dense_layers(cascade: Cascade, scale: float) -> onnx.ModelProto:
    """
    Takes the values of each open gap's taps, and gives the change to the gate's log-odds. The first layer, which is
    most of the work, multiplies bytes. Their steps are fixed here, so a gap's result does not depend on its batch.
    """
    window = cascade.encoder
    assert isinstance(window, Window)
    first, *later = (layer for layer in [*window.layers, cascade.head] if isinstance(layer, nn.Linear))
    counts = [before + 1 + after for before, after in window.windows]
    columns = range(len(counts))
    constants = {"counts": torch.tensor(counts), "middle": torch.tensor(MIDDLE, dtype=torch.uint8)}
    code = [f"{', '.join(f'values{column}' for column in columns)} = Split<axis = 2>(features, counts)"]
    input_steps = []
    for column, table in enumerate(window.tables.parameters()):
        vectors, steps = in_steps(table, 0, VECTOR_LEVELS)
        constants[f"table{column}"] = (vectors + MIDDLE).to(torch.uint8)
        input_steps.append(steps.repeat(counts[column]))
        code.append(f"found{column} = Gather(table{column}, values{column})")
        code.append(f"span{column} = Flatten<axis = 2>(found{column})")
    code += [f"vectors = Concat<axis = 1>({', '.join(f'span{column}' for column in columns)})", FIRST_LAYER]
    weights, steps = in_steps(first.weight * torch.cat(input_steps), 1, WEIGHT_LEVELS)
    constants |= {"weights": weights.T.to(torch.int8), "steps": steps, "bias": first.bias}
    for depth, layer in enumerate(later, 1):
        result, factor = ("scores", scale) if layer is cascade.head else (f"layer{depth}", 1.0)
        constants |= {f"weights{depth}": layer.weight * factor, f"bias{depth}": layer.bias * factor}
        code.append(f"active{depth} = Relu(layer{depth - 1})")
        code.append(f"{result} = Gemm<transB = 1>(active{depth}, weights{depth}, bias{depth})")
    model = onnx.parser.parse_model(f"""
        <ir_version: 8, opset_import: ["" : 17]>
        dense (int32[1, gaps, taps] features) => (float[gaps, 1] scores) {{ {" ".join(code)} }}
    """)
    model.graph.initializer.extend(
        numpy_helper.from_array(value.detach().numpy(), name) for name, value in constants.items()
    )
    halve_weights(model)
    return model


def taps_of(windows: Iterable[tuple[int, tuple[int, int]]]) -> list[dict[str, int]]:
    return [
        {"column": column, "offset": offset, "base": 0}
        for column, (before, after) in windows
        for offset in range(-before, after + 1)
    ]


@torch.no_grad()
def export_cascade(cascade: Cascade, scale: float, path: Path) -> None:
    assert isinstance(cascade.encoder, Window)
    onnx.save(dense_layers(cascade, scale), path)
    tables = list(cascade.gate.tables)
    (torch.cat(tables) * scale).numpy().tofile(path.with_name("gate.bin"))
    gate = [tap | {"base": sum(map(len, tables[:at]))} for at, tap in enumerate(taps_of(cascade.gate.windows.items()))]
    taps = {"gate": gate, "dense": taps_of(enumerate(cascade.encoder.windows)), "sureAbove": cascade.sure_above * scale}
    path.with_name("taps.json").write_text(json.dumps(taps) + "\n")

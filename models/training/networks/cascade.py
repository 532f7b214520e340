"""Writes a cascade in the three files that server/src/inference/cascade.ts runs."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from .encoders import Window
from .export import write_onnx
from .tagger import Cascade

# Every column's vectors are cut into slices this wide, so that one lookup in one table reads them all.
SLICE = 8

type Tap = dict[str, int]


class DenseLayers(nn.Module):
    """Takes the table's indices for each open gap, and gives the change to the gate's log-odds."""

    def __init__(self, cascade: Cascade, scale: float) -> None:
        super().__init__()
        assert isinstance(cascade.encoder, Window)
        window = cascade.encoder
        _, first, *rest = window.layers
        assert isinstance(first, nn.Linear)
        self.taps: list[Tap] = []
        slices: list[Tensor] = []
        weights: list[Tensor] = []
        parts = zip(window.tables, window.windows, first.weight.split(window.spans, 1), strict=True)
        for column, (table, (before, after), weight) in enumerate(parts):
            assert isinstance(table, nn.Embedding)
            padding = (0, -table.embedding_dim % SLICE)
            bases = []
            for vectors in pad(table.weight, padding).split(SLICE, 1):
                bases.append(sum(map(len, slices)))
                slices.append(vectors)
            self.taps += [
                {"column": column, "offset": at, "base": b} for at in range(-before, after + 1) for b in bases
            ]
            weights.append(pad(weight.unflatten(1, (-1, table.embedding_dim)), padding).flatten(1))
        self.table = nn.Parameter(torch.cat(slices).half())
        widened = nn.Linear(SLICE * len(self.taps), first.out_features)
        widened.load_state_dict({"weight": torch.cat(weights, 1), "bias": first.bias})
        self.layers = nn.Sequential(widened, *rest, cascade.head)
        self.scale = scale

    def forward(self, features: Tensor) -> Tensor:
        vectors = nn.functional.embedding(features, self.table).reshape(-1, SLICE * len(self.taps))
        changes: Tensor = self.layers(vectors.float())
        return changes * self.scale


@torch.no_grad()
def export_cascade(cascade: Cascade, scale: float, path: Path) -> None:
    layers = DenseLayers(cascade, scale)
    write_onnx(layers, torch.zeros(1, 2, len(layers.taps), dtype=torch.int32), {"scores": {0: "batch"}}, path)
    tables = list(cascade.gate.tables)
    places = [
        (column, at) for column, (before, after) in cascade.gate.windows.items() for at in range(-before, after + 1)
    ]
    gate = [{"column": c, "offset": at, "base": sum(map(len, tables[:tap]))} for tap, (c, at) in enumerate(places)]
    (torch.cat(tables) * scale).numpy().tofile(path.with_name("gate.bin"))
    taps = {"gate": gate, "dense": layers.taps, "sureAbove": cascade.sure_above * scale}
    path.with_name("taps.json").write_text(json.dumps(taps) + "\n")

"""A dataset is one int32 array, [columns + 1, rows]: the features, then the targets. Zero rows part the runs."""

from collections import defaultdict
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

UNKNOWN = 1
NO_TARGET = -1
SOFT_SCALE = 10_000


def load(path: str, columns: int) -> Tensor:
    return torch.from_numpy(np.fromfile(path, dtype=np.int32).reshape(columns + 1, -1))


def run_spans(dataset: Tensor) -> list[tuple[int, int]]:
    breaks = torch.nonzero(dataset[0] == 0).flatten().tolist()
    return [(start + 1, end) for start, end in pairwise(breaks) if end > start + 1]


def stream_batches(dataset: Tensor, batch_rows: int) -> list[Tensor]:
    """Shuffled runs, end to end, for networks that stop at a break row."""
    is_break = dataset[0] == 0
    run_of_row = is_break.cumsum(0)
    order = torch.randperm(int(run_of_row[-1]) + 1)[run_of_row].argsort(stable=True)
    breaks = is_break[order].nonzero().flatten()
    cuts = breaks[1:][(breaks // batch_rows).diff() > 0]
    return [rows[None] for rows in order.tensor_split(cuts)]


def equal_length_batches(dataset: Tensor, batch_rows: int) -> list[Tensor]:
    """Runs of one length side by side, for networks that padding would disturb."""
    starts: dict[int, list[int]] = defaultdict(list)
    for start, end in run_spans(dataset):
        starts[end - start].append(start)
    batches: list[Tensor] = []
    for length, group in starts.items():
        rows = torch.tensor(group)[torch.randperm(len(group)), None] + torch.arange(length)
        batches += rows.tensor_split(-(-rows.numel() // max(batch_rows, length)))
    return [batches[index] for index in torch.randperm(len(batches))]

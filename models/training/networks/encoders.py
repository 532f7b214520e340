"""Each encoder takes features [columns, batch, rows], and gives a vector of `width` for each row."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d, pad

from .dropout import Dropout
from .job import Column, Design
from .letters import LetterEncoder


def neighbours(column: Tensor, window: tuple[int, int]) -> list[Tensor]:
    """The values around each row, left to right. Past a break row they read as breaks."""
    before, after = window
    padded = pad(column, window) if before + after else column

    def outwards(step: int, count: int) -> list[Tensor]:
        values: list[Tensor] = []
        for distance in range(1, count + 1):
            value = padded[:, before + step * distance : step * distance - after or None]
            values.append(value * values[-1].sign() if values else value)
        return values

    return [*reversed(outwards(-1, before)), column, *outwards(1, after)]


def places_around(first_column: Tensor, rows: Tensor, reach: int) -> tuple[Tensor, Tensor]:
    """For each of `rows`, the rows within `reach` of it, and whether no break row or edge comes first."""
    offsets = range(-reach, reach + 1)
    on_the_way = torch.tensor([[float(0 < near * far <= far * far) for far in offsets] for near in offsets])
    wanted = rows[:, None] + torch.tensor(offsets)
    places = wanted.clamp(0, first_column.shape[0] - 1)
    blocks = (first_column[places] == 0) | (places != wanted)
    return places, (blocks.float() @ on_the_way == 0).long()


def embeddings(columns: list[Column]) -> nn.ModuleList:
    tables = [nn.Embedding(column["size"], column["dim"]) for column in columns]
    for table in tables:
        nn.init.normal_(table.weight, std=0.1)
    return nn.ModuleList(tables)


class Linear(nn.Module):
    """The sum of a weight vector for each value at each place in a column's window."""

    def __init__(self, columns: list[Column], windows: list[tuple[int, int] | None], width: int) -> None:
        super().__init__()
        self.width = width
        self.windows = {index: window for index, window in enumerate(windows) if window}
        self.tables = nn.ParameterList(
            torch.zeros(columns[index]["size"], width)
            for index, (before, after) in self.windows.items()
            for _ in range(before + 1 + after)
        )

    def taps(self, features: Tensor) -> list[Tensor]:
        return [tap for index, window in self.windows.items() for tap in neighbours(features[index], window)]

    def weigh(self, table: Tensor, tap: Tensor) -> Tensor:
        # Gathering single elements is several times faster than gathering rows of one.
        return table.T.gather(1, tap)[..., None] if self.width == 1 else nn.functional.embedding(tap, table)

    def forward(self, features: Tensor) -> Tensor:
        first, *rest = (self.weigh(table, tap) for table, tap in zip(self.tables, self.taps(features), strict=True))
        return sum(rest, first)


class Window(nn.Module):
    """Dense layers over the vectors of each column's window."""

    def __init__(self, columns: list[Column], design: Design) -> None:
        super().__init__()
        self.tables = embeddings(columns)
        self.windows = [column.get("window", (0, 0)) for column in columns]
        self.spans = [column["dim"] * (sum(window) + 1) for column, window in zip(columns, self.windows, strict=True)]
        dropout = design.get("dropout", 0.0)
        self.layers = nn.Sequential(Dropout(dropout))
        for narrow, wide in pairwise([sum(self.spans), *design["widths"]]):
            norm = nn.BatchNorm1d(wide) if design.get("batchNorm") else nn.Identity()
            self.layers.extend([nn.Linear(narrow, wide), norm, nn.ReLU(), Dropout(dropout)])
        self.width = design["widths"][-1]

    def forward(self, features: Tensor, rows: Tensor | None = None) -> Tensor:
        """Of one batch's rows: all, or those given. Columns share their places, which keeps the graph small."""
        columns = features.flatten(1).unbind()
        reach = max(map(max, self.windows))
        places, is_seen = places_around(columns[0], torch.arange(features.shape[2]) if rows is None else rows, reach)
        vectors = []
        for column, table, (before, after), span in zip(columns, self.tables, self.windows, self.spans, strict=True):
            window = slice(reach - before, reach + after + 1)
            values = column.gather(0, places[:, window].flatten()) * is_seen[:, window].flatten()
            vectors.append(table(values).reshape(-1, span))
        hidden: Tensor = self.layers(torch.cat(vectors, -1))
        return hidden[None]


class Sequence(nn.Module):
    """What the convolutional and recurrent encoders share: one vector a row to start from."""

    def __init__(self, columns: list[Column], design: Design) -> None:
        super().__init__()
        letters = design.get("letters")
        plain = columns[: -letters["count"]] if letters else columns
        self.tables = embeddings(plain)
        self.letters = LetterEncoder(columns[-1], letters) if letters else None
        self.inputs = sum(column["dim"] for column in plain) + (letters["width"] if letters else 0)
        self.dropout = Dropout(design.get("dropout", 0.0))

    def embed(self, features: Tensor) -> Tensor:
        vectors = [table(features[index]) for index, table in enumerate(self.tables)]
        if self.letters:
            vectors.append(self.letters(features[len(self.tables) :]))
        return torch.cat(vectors, -1)


class Convolutional(Sequence):
    """Residual layers that each see one row further. Break rows are kept at zero, so nothing crosses one."""

    def __init__(self, columns: list[Column], design: Design) -> None:
        super().__init__(columns, design)
        self.width = design["widths"][0]
        self.project = nn.Linear(self.inputs, self.width)
        self.layers = nn.ModuleList(nn.Conv1d(self.width, self.width, 3, padding=1) for _ in design["widths"])
        self.norms = nn.ModuleList(nn.LayerNorm(self.width) for _ in design["widths"])

    def forward(self, features: Tensor) -> Tensor:
        is_syllable = (features[0] != 0)[..., None]
        hidden: Tensor = self.project(self.dropout(self.embed(features)))
        for layer, norm in zip(self.layers, self.norms, strict=True):
            assert isinstance(layer, nn.Conv1d)
            # As an image with its channels last, which trains without copying the rows into another order.
            image = (norm(hidden) * is_syllable).unsqueeze(1).permute(0, 3, 1, 2)
            change = conv2d(image, layer.weight.unsqueeze(2), layer.bias, padding=(0, 1)).permute(0, 2, 3, 1).squeeze(1)
            hidden = hidden + self.dropout(change.relu())
        return hidden


class Recurrent(Sequence):
    def __init__(self, columns: list[Column], design: Design) -> None:
        super().__init__(columns, design)
        cell = nn.LSTM if design["kind"] == "lstm" else nn.GRU
        widths = design["widths"]
        self.layers = nn.ModuleList(
            cell(inputs, width, batch_first=True, bidirectional=True)
            for inputs, width in zip([self.inputs, *(2 * width for width in widths)], widths, strict=False)
        )
        self.width = 2 * widths[-1]

    def forward(self, features: Tensor) -> Tensor:
        hidden: Tensor = self.dropout(self.embed(features))
        for layer in self.layers:
            hidden = self.dropout(layer(hidden)[0])
        return hidden

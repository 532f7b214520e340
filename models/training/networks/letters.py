"""One vector for a row from its letters. Zero pads a short row's letters."""

import torch
from torch import Tensor, nn

from .job import Column, Letters


class LetterEncoder(nn.Module):
    def __init__(self, column: Column, design: Letters) -> None:
        super().__init__()
        self.table = nn.Embedding(column["size"], column["dim"], padding_idx=0)
        self.layer: nn.Conv1d | nn.LSTM | nn.GRU
        if design["kind"] == "cnn":
            self.layer = nn.Conv1d(column["dim"], design["width"], 3, padding=1)
        else:
            cell = nn.LSTM if design["kind"] == "lstm" else nn.GRU
            self.layer = cell(column["dim"], design["width"] // 2, batch_first=True, bidirectional=True)

    def forward(self, letters: Tensor) -> Tensor:
        """[letters, batch, rows] to [batch, rows, width]."""
        vectors = self.table(letters.flatten(1).T)
        if isinstance(self.layer, nn.Conv1d):
            pooled = self.layer(vectors.transpose(1, 2)).amax(2)
        else:
            forwards, backwards = self.layer(vectors)[0].chunk(2, 2)
            pooled = torch.cat([forwards[:, -1], backwards[:, 0]], 1)
        result: Tensor = pooled.reshape(letters.shape[1], letters.shape[2], -1)
        return result

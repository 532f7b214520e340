"""Dropout from a stored mask, since drawing random numbers on a processor costs more than a small layer does."""

from functools import cache

import torch
from torch import Tensor, nn


@cache
def long_mask(share: float, length: int, dtype: torch.dtype) -> Tensor:
    return ((torch.rand(length) >= share) / (1 - share)).to(dtype)


class Dropout(nn.Module):
    def __init__(self, share: float) -> None:
        super().__init__()
        self.share = share

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or self.share == 0:
            return values
        count = values.numel()
        mask = long_mask(self.share, 4 << count.bit_length(), values.dtype)
        start = int(torch.randint(len(mask) - count, ()))
        return values * mask[start : start + count].view(values.shape)

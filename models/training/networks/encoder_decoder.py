"""python -m networks.encoder_decoder: a BiLSTM reads one short sequence, and an LSTM writes another."""

import json
import time
from pathlib import Path
from typing import TypedDict

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from .export import write_onnx
from .job import Stage
from .loop import train

PADDING = 0


class EncoderDecoderJob(TypedDict):
    """Each source and each target is padded to one length. A target starts with the symbol that decoding does."""

    sources: str
    targets: str
    examples: int
    symbols: int
    latent: int
    stage: Stage
    seed: int


class Encoder(nn.Module):
    def __init__(self, symbols: int, latent: int) -> None:
        super().__init__()
        self.one_hot = nn.Embedding.from_pretrained(torch.eye(symbols))
        self.lstm = nn.LSTM(symbols, latent, bidirectional=True)

    def forward(self, features: Tensor) -> Tensor:
        """Both directions' last outputs, then their cells."""
        _, (hidden, cell) = self.lstm(self.one_hot(features[0].T))
        return torch.cat([hidden[0], hidden[1], cell[0], cell[1]], 1)


class Decoder(nn.Module):
    def __init__(self, symbols: int, latent: int) -> None:
        super().__init__()
        self.width = 2 * latent
        self.one_hot = nn.Embedding.from_pretrained(torch.eye(symbols))
        self.lstm = nn.LSTM(symbols, self.width)
        self.head = nn.Linear(self.width, symbols)

    def forward(self, features: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """The scores of the symbol after each one, and the state after the last."""
        first = (state[None, :, : self.width].contiguous(), state[None, :, self.width :].contiguous())
        outputs, (hidden, cell) = self.lstm(self.one_hot(features[0].T), first)
        return self.head(outputs).transpose(0, 1), torch.cat([hidden[0], cell[0]], 1)


class TeacherForcing(nn.Module):
    def __init__(self, encoder: Encoder, decoder: Decoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.decoder = decoder

    def forward(self, sources: Tensor, targets: Tensor) -> Tensor:
        scores, _ = self.decoder(targets[None, :, :-1], self.encoder(sources[None]))
        answers = targets[:, 1:].flatten()
        return cross_entropy(scores.flatten(0, 1).float(), answers, ignore_index=PADDING, reduction="sum")


def main() -> None:
    job: EncoderDecoderJob = json.loads(Path("job.json").read_text())
    torch.manual_seed(job["seed"])
    torch.set_flush_denormal(True)
    sources, targets = (
        torch.from_numpy(np.fromfile(path, dtype=np.int32)).reshape(job["examples"], -1)
        for path in (job["sources"], job["targets"])
    )
    encoder, decoder = Encoder(job["symbols"], job["latent"]), Decoder(job["symbols"], job["latent"])
    network, stage = TeacherForcing(encoder, decoder), job["stage"]

    def batches() -> list[tuple[Tensor, ...]]:
        return [
            (sources[rows], targets[rows].long()) for rows in torch.randperm(len(sources)).split(stage["batchRows"])
        ]

    started = time.process_time()
    train(network, stage, batches, None)
    parameters = sum(p.numel() for p in network.parameters() if p.requires_grad)
    cost = {"seconds": time.process_time() - started, "parameters": parameters}
    example = sources[None, :2]
    write_onnx(encoder, example, {"next": {0: "batch"}}, Path("encoder.onnx"))
    outputs = {"scores": {0: "batch", 1: "rows"}, "next": {0: "batch"}}
    write_onnx(decoder, example, outputs, Path("model.onnx"), encoder(example).detach())
    Path("cost.json").write_text(json.dumps(cost))


main()

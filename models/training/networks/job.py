"""What to train. job.ts writes these as JSON and says what each field means."""

from typing import Literal, NotRequired, TypedDict


class Column(TypedDict):
    size: int
    dim: int
    window: NotRequired[tuple[int, int]]
    gate: NotRequired[tuple[int, int]]
    dropout: NotRequired[float]
    contextual: bool


class Letters(TypedDict):
    kind: Literal["cnn", "lstm", "gru"]
    count: int
    width: int


class Design(TypedDict):
    kind: Literal["linear", "window", "cnn", "lstm", "gru", "cascade"]
    widths: list[int]
    dropout: NotRequired[float]
    batchNorm: NotRequired[bool]
    crf: NotRequired[bool]
    letters: NotRequired[Letters]
    sureAbove: NotRequired[float]
    fitWith: NotRequired[Literal["crfsuite", "svm", "maxent"]]


class Stage(TypedDict):
    dataset: str
    objective: Literal["tags", "soft", "masked"]
    epochs: int
    optimizer: Literal["adam", "sgd", "adagrad", "adadelta", "rmsprop"]
    rate: float
    schedule: Literal["constant", "cyclical", "decay"]
    batchRows: int
    weightDecay: NotRequired[float]


class Job(TypedDict):
    columns: list[Column]
    tags: int
    design: Design
    skipGram: NotRequired[str]
    pretrained: NotRequired[str]
    vectors: NotRequired[str]
    stages: list[Stage]
    dev: str
    seed: int

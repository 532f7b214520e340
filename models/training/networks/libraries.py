"""Weights that other libraries fit, copied into a Tagger so that every model takes one path to ONNX."""

import tempfile
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .data import UNKNOWN, run_spans
from .encoders import Linear
from .tagger import Tagger


def skip_gram_vectors(dataset: Tensor, size: int, dim: int, seed: int) -> Tensor:
    """Vectors for the first column. The break row is a word here, which gives the end-of-sequence vector."""
    from gensim.models import Word2Vec

    values = dataset[0].tolist()
    runs = [values[start - 1 : end + 1] for start, end in run_spans(dataset)]
    model = Word2Vec(runs, vector_size=dim, sg=1, window=5, min_count=1, negative=15, epochs=10, workers=1, seed=seed)
    vectors = np.tile(model.wv.vectors.mean(0), (size, 1))
    for value in model.wv.index_to_key:
        if value != UNKNOWN:
            vectors[value] = model.wv[value]
    return torch.from_numpy(vectors)


def numbered_taps(linear: Linear, dataset: Tensor) -> tuple[Tensor, list[int]]:
    """Each row's features as numbers in one range, [rows, taps], and how much of the range each tap has."""
    sizes = [len(table) for table in linear.tables]
    firsts = torch.tensor([0, *sizes[:-1]]).cumsum(0)
    return torch.cat(linear.taps(dataset[:-1, None])).T + firsts, sizes


def fit_scikit(library: str, taps: Tensor, dataset: Tensor, weights: Tensor, first_tap_size: int) -> None:
    from scipy.sparse import csr_matrix
    from sklearn.linear_model import LogisticRegression
    from sklearn.svm import LinearSVC

    present = dataset[0] != 0
    indices = taps[present].int().numpy()
    pointers = np.arange(0, indices.size + 1, indices.shape[1], dtype=np.int32)
    matrix = csr_matrix((np.ones(indices.size), indices.ravel(), pointers), (len(indices), len(weights)))
    # Most columns are empty, and the solvers' cost grows with their number.
    used = np.unique(indices)
    model = LinearSVC(C=0.1, random_state=0) if library == "svm" else LogisticRegression(C=2, max_iter=100)
    model.fit(matrix[:, used], dataset[-1, present].numpy())
    fitted = weights.numpy()
    fitted[np.ix_(used, model.classes_)] = model.coef_.T
    fitted[:first_tap_size, model.classes_] += model.intercept_


def fit_crfsuite(taps: Tensor, dataset: Tensor, weights: Tensor, transitions: Tensor) -> None:
    import pycrfsuite

    trainer = pycrfsuite.Trainer(params={"c1": 0.1, "c2": 0.1, "max_iterations": 100}, verbose=False)
    rows, tags = taps.numpy().astype(str).tolist(), dataset[-1].numpy().astype(str).tolist()
    for start, end in run_spans(dataset):
        trainer.append(rows[start:end], tags[start:end])
    with tempfile.TemporaryDirectory() as directory:
        path = str(Path(directory) / "model")
        trainer.train(path)
        reader = pycrfsuite.Tagger()
        with reader.open(path):
            fitted = reader.info()
    for target, source in ((weights, fitted.state_features), (transitions, fitted.transitions)):
        for (first, tag), weight in source.items():
            target[int(first), int(tag)] = weight


@torch.no_grad()
def fit_linear(tagger: Tagger, library: str, dataset: Tensor) -> None:
    linear = tagger.encoder
    assert isinstance(linear, Linear)
    taps, sizes = numbered_taps(linear, dataset)
    weights = torch.zeros(sum(sizes), linear.width)
    if library != "crfsuite":
        fit_scikit(library, taps, dataset, weights, sizes[0])
    else:
        assert tagger.transitions is not None
        fit_crfsuite(taps, dataset, weights, tagger.transitions)
    for table, part in zip(linear.tables, weights.split(sizes), strict=True):
        table.copy_(part)
